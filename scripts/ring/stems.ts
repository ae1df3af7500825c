const SUFFIX = /(s|es|ed|ing|er|ers|est|ly)$/;

/** What a word would be without its ending. Some are not words: BAKED gives BAK and BAKE. */
export function stemsOf(word: string): string[] {
  const stems = word.endsWith('s') && !word.endsWith('ss') ? [word.slice(0, -1)] : [];
  const [ending] = SUFFIX.exec(word) ?? [];
  if (ending && ending !== 's') {
    const bare = word.slice(0, -ending.length);
    stems.push(bare, bare.replace(/i$/, 'y'), bare.replace(/(.)\1$/, '$1'));
    if (ending !== 'ly') stems.push(`${bare}e`);
  }
  return [...new Set(stems)].filter((stem) => stem.length > 2);
}

/** Two words are kin, like BAKED and BAKES, when these lists overlap. */
export const familyOf = (word: string): string[] => [word, ...stemsOf(word)];
