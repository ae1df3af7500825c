// Sorted words, one line for each first two letters. A word is written as a capital, which says
// how many letters to drop from the end of the word before (A for none), then the letters to add.

const A = 65;

function packLine(words: readonly string[]): string {
  return words
    .map((word, index) => {
      const before = words[index - 1] ?? '';
      let shared = 0;
      while (shared < before.length && before[shared] === word[shared]) shared++;
      return String.fromCharCode(A + before.length - shared) + word.slice(shared);
    })
    .join('');
}

export function packWords(words: Iterable<string>): string {
  const lines = new Map<string, string[]>();
  for (const word of [...new Set(words)].sort()) {
    const start = word.slice(0, 2);
    if (!lines.has(start)) lines.set(start, []);
    lines.get(start)!.push(word);
  }
  return [...lines.values()].map(packLine).join('\n') + '\n';
}

export function unpackWords(packed: string): string[] {
  return packed.split('\n').flatMap((line) => {
    let word = '';
    return (line.match(/[A-Z][^A-Z\r]+/g) ?? []).map((step) => {
      word = word.slice(0, word.length - (step.charCodeAt(0) - A)) + step.slice(1);
      return word;
    });
  });
}

/** Unpacks only the line that a word would be on, so a large pack is ready at once. */
export function wordLookup(packed: string): (word: string) => boolean {
  const lines = new Map(packed.split('\n').map((line) => [line.slice(1, 3), line]));
  return (word) => unpackWords(lines.get(word.slice(0, 2)) ?? '').includes(word);
}
