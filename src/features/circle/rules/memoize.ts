const MOST_REMEMBERED = 2000;

/** A chat repeats a few names and shapes of time stamp over and over: work each out once. */
export function memoize<T>(work: (text: string) => T): (text: string) => T {
  const answers = new Map<string, T>();
  return (text) => {
    const known = answers.get(text);
    if (known !== undefined) return known;
    if (answers.size >= MOST_REMEMBERED) answers.clear();
    const answer = work(text);
    answers.set(text, answer);
    return answer;
  };
}
