import type { Speller } from '../spelling.ts';
import { isOneWord } from './cells.ts';

type Splitter = (line: string) => string[] | undefined;

/** "maple: a tree", "maple - a tree", "maple   a tree", "maple (a tree)", "maple (n.) - a tree". */
const GLOSSED =
  /^(.{0,30}?\p{L}[*_]*)(?: +\((\p{L}+\.?)\))?(?: *[:=–—] *| +- +| {3,}| +\((?=.*\)$))(.+)$/u;
/** "2027-03-01 maple", also with the puzzle number that `tessera-game schedule` prints. */
const DATED = /^(\d{1,4}[-/.]\d\d?[-/.]\d{1,4})(?: *[:–—-])? +(?:\d+ +)?(.+)$/;
/** "maple 1234", as in a list of frequencies. */
const COUNTED = /^([\p{L}\p{M}]+) +[\d.]+$/u;
/** "maple - a tree": clear enough to be split even where the other lines are bare words. */
const DASHED = /^((?:\S{1,4} +)?[^\s;|,"]*\p{L}) +[-–—] +(.+)$/u;
const NEXT_NUMBER = / +(?=\d+[.)] ?\p{L})/u;
const BETWEEN_WORDS = /\s*[/·•]\s*|\s+/;

export const isGlossed = (line: string): boolean => GLOSSED.test(line);

export const atDash: Splitter = (line) => DASHED.exec(line.trim())?.slice(1);

export const atGloss: Splitter = (line) => {
  const [, word, partOfSpeech, meaning] = GLOSSED.exec(line) ?? [];
  if (!word || !meaning) return undefined;
  const whole = line.includes(`(${meaning}`) ? meaning.slice(0, -1) : meaning;
  return partOfSpeech ? [word, whole, partOfSpeech] : [word, whole];
};

const afterDate: Splitter = (line) => {
  const [, date, rest] = DATED.exec(line) ?? [];
  return date && rest ? [date, ...(atGloss(rest) ?? [rest])] : undefined;
};

const beforeCount: Splitter = (line) => COUNTED.exec(line)?.slice(1);

const atNumbers: Splitter = (line) =>
  /^\d/.test(line) && NEXT_NUMBER.test(line) ? line.split(NEXT_NUMBER) : undefined;

const betweenWords: Splitter = (line) => {
  const parts = line.split(BETWEEN_WORDS);
  return parts.every(isOneWord) ? parts : undefined;
};

/** How to split lines that have no separator, going by what most of the `sample` look like. */
export function plainSplitter(sample: string[], speller: Speller): Splitter | undefined {
  const lines = sample.map((line) => line.trim());
  const areWords = (line: string): boolean => {
    const parts = line.split(BETWEEN_WORDS);
    return parts.length > 2 && parts.filter(speller.fits).length >= parts.length * 0.8;
  };
  const suitsHalf = (test: (line: string) => unknown): boolean =>
    lines.filter(test).length >= lines.length / 2;
  const suitsMost = (test: Splitter): boolean => lines.filter(test).length > lines.length / 2;
  if (suitsHalf(atNumbers)) return atNumbers;
  const split = [afterDate, atGloss, beforeCount].find(suitsMost);
  const isRunning = (line: string): boolean => areWords(line) && !isGlossed(line);
  return suitsHalf(isRunning) ? betweenWords : split;
}
