import { stripVTControlCharacters } from 'node:util';
import { InputError } from '../maker/game-folder.ts';

const SYSTEM_CAUSES: Record<string, string> = {
  EACCES: 'permission was denied',
  EPERM: 'permission was denied, or another program has it open',
  EBUSY: 'another program has it open',
  EROFS: 'the disk is read-only',
  ENOENT: 'it does not exist',
  ENOTDIR: 'part of that path is a file, not a folder',
  EEXIST: 'a file of that name is in the way',
  EISDIR: 'it is a folder',
};

/** As Node, the bundler and the image library each say it. */
const DISK_FULL = /\b(ENOSPC|EDQUOT)\b|no space left|not enough space on the disk|quota exceeded/i;

/** What went wrong, without a stack trace. */
export function plainMessage(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error instanceof InputError) return error.message;
  // The bundler wraps what its plugins throw.
  const { errors, code = '', path } = error as NodeJS.ErrnoException & { errors?: unknown[] };
  if (errors?.[0] instanceof Error) return plainMessage(errors[0]);
  if (DISK_FULL.test(error.message)) return 'The disk is full. Free some space and try again.';
  if (path && SYSTEM_CAUSES[code]) return `Could not use ${path}: ${SYSTEM_CAUSES[code]}.`;
  return stripVTControlCharacters(error.message)
    .replace(/\n\s+at .*|\s*stack backtrace:[^]*/gi, '')
    .trim();
}
