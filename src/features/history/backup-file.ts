import { decodeText } from '../../core/decode.ts';
import { FORMAT, readDocument, toDocument } from './rules/document.ts';
import type { History, Reading, Site } from './rules/history.ts';

export const FILE_LIMIT_MB = 20;
export const FILE_LIMIT = FILE_LIMIT_MB * 1024 * 1024;

const OPENING = `{"format":"${FORMAT}"`;

const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** JSON with one record a line. It is plain ASCII, which no editor's encoding can spoil. */
export function writeBackup(history: History, site: Site): string {
  const json = (value: unknown): string => JSON.stringify(value);
  const fields = Object.entries(toDocument(history, site)).map(([name, value]) =>
    Array.isArray(value) && value.length > 0
      ? `"${name}":[\n${value.map(json).join(',\n')}\n]`
      : `"${name}":${json(value)}`,
  );
  return `{${fields.join(',\n')}}\n`.replace(/[\u007f-\uffff]/g, escaped);
}

/** A backup's brackets balance only at its very end. */
function endsEarly(text: string): boolean {
  let depth = 0;
  let quoted = false;
  for (let at = 0; at < text.length; at++) {
    const sign = text[at]!;
    if (sign === '"') quoted = !quoted;
    else if (quoted) at += Number(sign === '\\');
    else depth += Number('{['.includes(sign)) - Number('}]'.includes(sign));
  }
  return depth > 0;
}

export async function readBackup(file: Blob, site: Site): Promise<Reading> {
  if (file.size > FILE_LIMIT) return { fault: 'tooLarge' };
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = decodeText(bytes).trim();
  if (!text) return { fault: 'empty' };
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    if (!text.includes(FORMAT) && !OPENING.startsWith(text)) return { fault: 'foreign' };
    return { fault: endsEarly(text) ? 'cutOff' : 'damaged' };
  }
  return readDocument(data, site);
}
