import { readText } from './candidate.ts';

export const exclusions = (): string[] =>
  readText(import.meta.dirname, 'excluded.txt')
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith('#'));
