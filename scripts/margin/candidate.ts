import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import type { Template } from '../../src/games/margin/rules/question.ts';
import { tidy } from '../../src/games/margin/rules/scale.ts';
import type { SliderRule } from './slider.ts';

/** A question before it has slider ends or a day. */
export interface Candidate {
  template: Template;
  text: string;
  answer: number;
  unit: string;
  slider: SliderRule;
  year?: number;
  note?: string;
}

type Details = Partial<Pick<Candidate, 'unit' | 'slider' | 'year' | 'note'>>;
type Ask = (text: string, answer: number, details?: Details) => Candidate;

/** Past this, the last digits of a figure that changes mean nothing. */
const LARGE_COUNT = 10_000;

/** A maker of one template's questions. An answer is whole, or has three figures if it is small or rough. */
export function template(
  [id, subject, source]: [id: string, subject: string, source: string],
  shared: Details & Pick<Candidate, 'slider'> & { dated?: true },
): Ask {
  const dated = shared.dated ?? shared.year !== undefined;
  return (text, answer, details) => {
    if (!Number.isFinite(answer)) throw new Error(`The data has no answer to: ${text}`);
    const { unit = '', slider, year, note } = { ...shared, ...details };
    const rough = dated && answer > LARGE_COUNT;
    const rounded =
      slider.whole || (answer >= 100 && !rough) ? Math.round(answer) : tidy(answer, 3);
    const made = { text, answer: rounded, unit, slider, year, note };
    return { template: { id, subject, source, dated }, ...made };
  };
}

/** The items of a list separated by commas or line breaks. */
export const list = (text: string): string[] => text.trim().split(/\s*[,\n]\s*/);

/** A list of `left = right` pairs. An item without `=` stands for both. */
export const pairs = (text: string): [string, string][] =>
  list(text).map((item) => {
    const [left, right = left] = item.split(' = ');
    return [left!, right!];
  });

/** Lines of cells separated by `|`. */
export const table = (text: string): [string, string, string, string, string][] =>
  text
    .trim()
    .split('\n')
    .map((line) => line.split('|').map((cell) => cell.trim()) as never);

export function found<T>(value: T | null | undefined, what: string): T {
  if (value === undefined || value === null) throw new Error(`The data lacks ${what}.`);
  return value;
}

/** The first figure that `pattern` captures, with any `million` after it applied. */
export function figureIn(text: string, pattern = /(-?\d[\d,.]*(?: million)?)/): number {
  const figure = found(pattern.exec(text)?.[1], `${pattern} in "${text.slice(0, 80)}"`);
  return parseFloat(figure.replaceAll(',', '')) * (figure.endsWith('million') ? 1e6 : 1);
}

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
export const mean = (values: number[]): number => sum(values) / values.length;

export const grouped = (value: number): string => tidy(value, 3).toLocaleString('en');
export const capital = (text: string): string => text[0]!.toUpperCase() + text.slice(1);

export const readText = (...path: string[]): string => readFileSync(join(...path), 'utf8');
export const readJson = <T>(...path: string[]): T => JSON.parse(readText(...path)) as T;
export const readCsv = <T>(...path: string[]): T[] =>
  Papa.parse<T>(readText(...path).trim(), { header: true, dynamicTyping: true }).data;
