import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../maker/game-folder.ts';

/** A package's name, version and licence text, from its licence file or the end of its README. */
export function packageNotice(folder: string): string {
  const read = (name: RegExp): string => {
    const file = readdirSync(folder).find((other) => name.test(other));
    return file ? readFileSync(join(folder, file), 'utf8') : '';
  };
  const { name, version, license } = JSON.parse(read(/^package\.json$/));
  const inReadme = /^(?:#+ *)?licen[cs]e\b.*\n(?:[-=]+\n)?\s*(copyright[^]+)/im;
  const text = read(/^(licen[cs]e|copying)/i).trim() || inReadme.exec(read(/^readme/i))?.[1];
  if (!text) throw new InputError(`The site would ship ${name}, which has no licence notice.`);
  return `## ${name} - ${version} (${license})\n\n${text.trim()}`;
}
