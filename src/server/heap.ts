import { setFlagsFromString } from 'node:v8';

/**
 * Where memory is plentiful, V8 lets the heap reach four times what is alive before it collects.
 * Each collection delays the rooms, so it may double unless the database is in this process too.
 */
export const keepHeapSmall = (holdsDatabase: boolean): void =>
  setFlagsFromString(`--heap-growing-percent=${holdsDatabase ? 50 : 110}`);
