/** Text as a link carries it: one line of at most `limit` characters, with nothing that reorders it. */
export function oneLine(text: string, limit: number): string {
  const line = text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, '');
  return [...line.trim()].slice(0, limit).join('').trim();
}
