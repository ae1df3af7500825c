import { roundStep } from '../../../core/round-step.ts';
import type { Range } from './margin.ts';
import type { Question } from './question.ts';
import { positionOf, roundestNear, tidy } from './scale.ts';

type Convert = (value: number) => number;

const IMPERIAL = new Map<string, [unit: string, convert: Convert]>([
  ['km', ['miles', (km) => km / 1.609344]],
  ['km²', ['square miles', (area) => area / 2.589988]],
  ['km/h', ['mph', (speed) => speed / 1.609344]],
  ['m', ['feet', (metres) => metres / 0.3048]],
  ['cm', ['inches', (cm) => cm / 2.54]],
  ['mm', ['inches', (mm) => mm / 25.4]],
  ['kg', ['pounds', (kg) => kg / 0.45359237]],
  ['g', ['ounces', (grams) => grams / 28.349523]],
  ['°C', ['°F', (celsius) => celsius * 1.8 + 32]],
]);

const MILLION = 1e6;

const compact = (compactDisplay: 'long' | 'short'): Intl.NumberFormat =>
  new Intl.NumberFormat('en', { notation: 'compact', compactDisplay, maximumSignificantDigits: 4 });

const COMPACT = { long: compact('long'), short: compact('short') };
const IN_FULL = new Intl.NumberFormat('en', { maximumSignificantDigits: 15 });

/**
 * A figure in English, as the questions are, that `readNumber` reads back. Round millions are
 * `12 million`, or `12M` where `short`.
 */
export function figure(value: number, unit: string, style: 'long' | 'short' = 'long'): string {
  if (value >= MILLION && tidy(value, 4) === value) return COMPACT[style].format(value);
  return unit === 'year' ? String(value) : IN_FULL.format(value);
}

export function unitSuffix(unit: string): string {
  if (unit === 'year') return '';
  return unit === '%' ? unit : `\u00a0${unit}`;
}

export const withUnit = (value: number, unit: string): string =>
  figure(value, unit) + unitSuffix(unit);

/** A range in imperial units, or null where it has none or the question asks for a unit by name. */
export function inImperial(
  { unit, subject, text }: Question,
  { from, to }: Range,
): (Range & { unit: string }) | null {
  const [other, convert] = IMPERIAL.get(unit) ?? [];
  if (!other || !convert || subject === 'Measures' || text.includes('grams')) return null;
  return { from: tidy(convert(from), 3), to: tidy(convert(to), 3), unit: other };
}

/** How near an end, as a share of the scale, another label may stand. */
const CLEARANCE = 0.14;

function evenSteps({ low, high }: Question): number[] {
  const step = roundStep((high - low) / 6);
  return Array.from({ length: 7 }, (_, index) => tidy((Math.ceil(low / step) + index) * step) || 0);
}

/** The values that label a scale: its ends, and round ones between. */
export function ticksOf(question: Question): { value: number; label: string }[] {
  const { low, high, log, unit } = question;
  const round = log
    ? [0.27, 0.5, 0.73].map((at) => roundestNear(question, at, 0.04))
    : evenSteps(question);
  const inner = round.filter(
    (value) => Math.abs(positionOf(question, value) - 0.5) <= 0.5 - CLEARANCE,
  );
  return [low, ...inner, high].map((value) => ({
    value,
    label: value < 10_000 ? figure(value, unit) : COMPACT.short.format(value),
  }));
}
