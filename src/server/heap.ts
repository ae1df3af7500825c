import { setFlagsFromString } from 'node:v8';

/** Where memory is plentiful, V8 lets the heap reach four times what is alive before it collects. */
export const keepHeapSmall = (): void => setFlagsFromString('--heap-growing-percent=50');
