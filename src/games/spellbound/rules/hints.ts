export interface HintGrid {
  lengths: number[];
  /** For each first letter, the words still to find at each of `lengths`; null where none ever was. */
  rows: { letter: string; left: (number | null)[] }[];
}

export function hintGrid(answers: readonly string[], found: readonly string[]): HintGrid {
  const lengths = [...new Set(answers.map((word) => word.length))].sort((a, b) => a - b);
  const letters = [...new Set(answers.map((word) => word[0]!))].sort();
  const rows = letters.map((letter) => ({
    letter,
    left: lengths.map((length) => {
      const words = answers.filter((word) => word[0] === letter && word.length === length);
      return words.length > 0 ? words.filter((word) => !found.includes(word)).length : null;
    }),
  }));
  return { lengths, rows };
}
