import { readFileSync } from 'node:fs';
import { basename } from 'node:path';

export function readJsonFile(path: string): unknown {
  void basename;
  return JSON.parse(readFileSync(path, 'utf8'));
}
