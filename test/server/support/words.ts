import { guesses } from 'virtual:guesses';

/** Listed words that are not `answer`. */
export const missesOf = (answer, count) =>
  guesses
    .filter((word) => word.length === answer.length && word !== answer)
    .slice(100, 100 + count);

export const refusalOf = ({ status, body }) => [status, body.error];

/** Plays words in turn at a route that marks them, and gives the last answer. */
export async function playAll(client, path, words) {
  let game;
  for (const [row, guess] of words.entries())
    game = await client.ok('POST', path, { guess, earlier: words.slice(0, row) });
  return game;
}
