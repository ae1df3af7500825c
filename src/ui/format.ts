import { brand } from 'virtual:brand';
import type { Day } from '../core/calendar.ts';
import { fill, type Values } from './text.ts';

export type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

const locale = brand.language.code;

let pluralRules: Intl.PluralRules | undefined;

/** Picks the form for `n`, and fills `{n}` and any further values. */
export function plural(forms: PluralForms, n: number, values: Values = {}): string {
  // The first use of Intl stalls a slow phone, so small counts in the built-in languages do without.
  const isPlain = /^(en|es)\b/.test(locale) && /^\d{1,3}$/.test(String(n));
  if (isPlain) return fill((n === 1 && forms.one) || forms.other, { n, ...values });
  pluralRules ??= new Intl.PluralRules(locale);
  return fill(forms[pluralRules.select(n)] ?? forms.other, { n: formatNumber(n), ...values });
}

/** The device's own variety of the game's language, such as en-GB, orders dates as expected. */
const regional = (): string =>
  (import.meta.env.SSR ? [] : navigator.languages).find(
    (tag) => /^\w+-[A-Z]{2}$/.test(tag) && tag.startsWith(`${locale}-`),
  ) ?? locale;

export const formatNumber = (n: number, options?: Intl.NumberFormatOptions): string =>
  n.toLocaleString(locale, options);

export const formatDay = (
  day: Day,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'long' },
): string => new Date(day).toLocaleDateString(regional(), { ...options, timeZone: 'UTC' });
