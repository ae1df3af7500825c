/** By the plural. */
export const IRREGULAR_PLURALS: ReadonlyMap<string, string> = new Map(
  `teeth tooth|feet foot|mice mouse|lice louse|geese goose|men man|women woman|children child|oxen ox
  cacti cactus|fungi fungus|octopi octopus|antennae antenna|larvae larva|leaves leaf|knives knife
  wives wife|wolves wolf|elves elf|shelves shelf|scarves scarf|hooves hoof|calves calf|halves half
  loaves loaf|thieves thief|dwarves dwarf`
    .split(/[|\n] */)
    .map((pair) => pair.split(' ') as [string, string]),
);

/** The English words of which this may be the plural, by spelling alone. */
export function singularsOf(word: string): string[] {
  const irregular = IRREGULAR_PLURALS.get(word);
  if (irregular) return [irregular];
  return [
    word.replace(/([^s])s$/, '$1'),
    word.replace(/(s|x|z|ch|sh|o)es$/, '$1'),
    word.replace(/ies$/, 'y'),
  ].filter((base) => base !== word && base.length > 1);
}
