import * as v from 'valibot';
import { brand } from 'virtual:brand';
import { cleanName, NAME_LIMIT } from '../../core/names.ts';

/** A name that other people will see: one line, and nothing offensive. */
export const shownName: v.GenericSchema<string> = v.pipe(
  v.string(),
  v.maxLength(NAME_LIMIT * 4),
  v.transform((name) => cleanName(name, brand.language.code)),
  v.nonEmpty('is empty, or could offend'),
);
