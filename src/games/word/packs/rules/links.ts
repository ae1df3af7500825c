import * as v from 'valibot';
import { attempt } from '../../../../core/attempt.ts';
import { foldWord, isSpeltWith, type Language } from '../../../../core/language.ts';
import { cleanName, cleanText } from '../../../../core/names.ts';
import { isOffensiveWord } from '../../../../core/offensive.ts';
import { packText, unpackText } from '../../../../core/packed-text.ts';
import type { Schema } from '../../../../core/schema.ts';
import { fitsBoard } from '../../rules/lengths.ts';
import {
  packSchema,
  resultSchema,
  TEXT_LIMIT,
  TITLE_LIMIT,
  type Pack,
  type PackResult,
  type PackWord,
} from './pack.ts';

export type Read<T> = T | { fault: 'damaged' | 'tooLarge' | 'newer' | 'unplayable' };

const VERSION = 1;
/** No pack comes near this, packed or unpacked. */
export const SIZE_LIMIT = 400_000;
/** Beyond this, chat apps and mail cut a link, and a QR code is too fine to scan. */
export const LINK_LIMIT = 2000;

export const encode = (data: Pack | PackResult): string =>
  `${VERSION}.${packText(JSON.stringify({ ...data, savedAt: undefined }))}`;

function decode<T>(code: string, schema: Schema<T>): Read<T> {
  if (code.length > SIZE_LIMIT) return { fault: 'tooLarge' };
  const [, version, packed = ''] = /^(\d{1,3})\.([\w-]+)/.exec(code) ?? [];
  if (Number(version) > VERSION) return { fault: 'newer' };
  const unpacked = unpackText(packed, SIZE_LIMIT);
  if ('fault' in unpacked) return unpacked;
  const parsed = v.safeParse(
    schema,
    attempt(() => JSON.parse(unpacked.text)),
  );
  return parsed.success ? parsed.output : { fault: 'damaged' };
}

export function decodePack(code: string, language: Language): Read<Pack> {
  const pack = decode(code, packSchema);
  if ('fault' in pack) return pack;
  const isPlayable = (word: string): boolean =>
    fitsBoard(word.length) &&
    isSpeltWith(word, language.alphabet) &&
    !isOffensiveWord(word, language.code);
  if (!pack.words.every(([word]) => isPlayable(foldWord(word, language))))
    return { fault: 'unplayable' };
  const clean = (text: string, limit = TEXT_LIMIT): string => cleanText(text, limit, language.code);
  const words = pack.words.map(([word, hint, meaning]): PackWord => [
    word,
    clean(hint),
    clean(meaning),
  ]);
  return { ...pack, title: clean(pack.title, TITLE_LIMIT), words };
}

export function decodeResult(code: string, language: Language): Read<PackResult> {
  const result = decode(code, resultSchema);
  return 'fault' in result ? result : { ...result, name: cleanName(result.name, language.code) };
}

/** The code of each result link in pasted text, such as a chat. */
export const resultCodesIn = (text: string): string[] =>
  [...text.matchAll(/#\/pack-result\/([\w.-]*[\w-]|)/g)].map(([, code]) => code!);
