export type Stone = 'ground' | 'figure' | 'border' | 'corner';

export const MEDALLION_SIZE = 9;

/** Five rows for each count of guesses. Ten is the Roman X, which fits. */
const FIGURES = [
  '.#. ##. .#. .#. ###',
  '### ..# ### #.. ###',
  '### ..# .## ..# ###',
  '#.# #.# ### ..# ..#',
  '### #.. ### ..# ###',
  '### #.. ### #.# ###',
  '### ..# .#. .#. .#.',
  '### #.# ### #.# ###',
  '### #.# ### ..# ###',
  '#.# #.# .#. #.# #.#',
];

/** The medallion's 81 stones in reading order. */
export function medallionStones(guessCount: number): Stone[] {
  const figure = FIGURES[guessCount - 1]?.split(' ');
  const onEdge = (index: number): boolean => index === 0 || index === MEDALLION_SIZE - 1;
  return Array.from({ length: MEDALLION_SIZE ** 2 }, (_, index) => {
    const [row, column] = [Math.floor(index / MEDALLION_SIZE), index % MEDALLION_SIZE];
    if (onEdge(row) && onEdge(column)) return 'corner';
    if (onEdge(row) || onEdge(column)) return 'border';
    return figure?.[row - 2]?.[column - 3] === '#' ? 'figure' : 'ground';
  });
}
