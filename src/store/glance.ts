import { brand } from 'virtual:brand';
import { attempt } from '../core/attempt.ts';

// The first page's way to the journal. It checks nothing, and the store corrects it on arrival.

export const glanceAt = <T>(key: string): T | undefined =>
  attempt(() => JSON.parse(localStorage.getItem(`${brand.id}:${key}`)!).data as T);

/** Leaves a note, which the store saves when it arrives. */
export const jot = (key: string, data: unknown): void =>
  attempt(() =>
    localStorage.setItem(`${brand.id}:${key}`, JSON.stringify({ v: 1, rev: Date.now(), data })),
  );

/** Format 1 kept all the settings in one record. */
export const glanceAtSetting = (name: string): unknown =>
  glanceAt(`setting/${name}`) ?? glanceAt<Record<string, unknown>>('value/settings')?.[name];
