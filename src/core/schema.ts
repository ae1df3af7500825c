import * as v from 'valibot';
import { isDay } from './calendar.ts';

/** Gives data of this type, or refuses. Stored and received data passes one before it is used. */
export type Schema<T> = v.GenericSchema<T>;

export const daySchema: Schema<string> = v.custom<string>(isDay);

export const finite: Schema<number> = v.pipe(v.number(), v.finite());

export const between = (least: number, most: number): Schema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

/** Milliseconds since 1970, within what a Date can hold. */
export const moment: Schema<number> = v.pipe(v.number(), v.minValue(-8.64e15), v.maxValue(8.64e15));

export const matching = (pattern: RegExp): Schema<string> => v.pipe(v.string(), v.regex(pattern));
