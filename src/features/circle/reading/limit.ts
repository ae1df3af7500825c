/** In bytes, for a file and for what an archive unpacks to. */
export const SIZE_LIMIT = 100_000_000;
