import { setFlagsFromString } from 'node:v8';

export function tuneHeap(holdsDatabase: boolean): void {
  // Where memory is plentiful, V8 lets the heap reach four times what is alive before it collects.
  // Each collection delays the rooms, so it may double unless the database is in this process too.
  setFlagsFromString(`--heap-growing-percent=${holdsDatabase ? 50 : 110}`);
  // A player's view lasts until the room's next move, which V8 takes for long enough to make each
  // one in the old generation. That doubles the number of full collections.
  setFlagsFromString('--no-allocation-site-pretenuring');
}
