import type { Range } from './margin.ts';
import type { Question } from './question.ts';
import { roundestNear, tidy } from './scale.ts';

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

/** A figure as the fields show it and `readNumber` reads it back. The questions are English. */
export const figure = (value: number, unit: string): string =>
  value.toLocaleString('en', { useGrouping: unit !== 'year', maximumSignificantDigits: 15 });

export function unitSuffix(unit: string): string {
  if (unit === 'year') return '';
  return unit === '%' ? unit : `\u00a0${unit}`;
}

export const withUnit = (value: number, unit: string): string =>
  figure(value, unit) + unitSuffix(unit);

/** A range in imperial units, or null where it has none or they would give the answer away. */
export function inImperial(
  { unit, subject }: Question,
  { from, to }: Range,
): (Range & { unit: string }) | null {
  const [other, convert] = IMPERIAL.get(unit) ?? [];
  if (!other || !convert || subject === 'Measures') return null;
  return { from: tidy(convert(from), 3), to: tidy(convert(to), 3), unit: other };
}

/** The values that label a scale: its ends, and round ones between. */
export function ticksOf(question: Question): { value: number; label: string }[] {
  const { low, high, unit } = question;
  const between = [0.27, 0.5, 0.73].map((at) => roundestNear(question, at, 0.04));
  const inner = question.whole ? between.map(Math.round) : between;
  return [low, ...inner, high].map((value) => ({
    value,
    label:
      value < 10_000
        ? figure(value, unit)
        : value.toLocaleString('en', { notation: 'compact', maximumSignificantDigits: 3 }),
  }));
}
