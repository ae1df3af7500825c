import { brand } from 'virtual:brand';
import { foldWord } from '../../../core/language.ts';
import { roundOf } from '../../../core/play.ts';
import { ApiError, explain } from '../../../online/api.ts';
import { onWake } from '../../../ui/clock.ts';
import { h } from '../../../ui/dom.ts';
import { announce } from '../../../ui/messages.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import { fill } from '../../../ui/text.ts';
import playCopy from '../copy/play.json';
import { createRemoteBoard } from '../remote/board.ts';
import { rules, type WordPuzzle, type WordRound } from '../rules/game.ts';
import { showKeyOnFirstVisit } from '../view/first-visit.ts';
import { helpLink } from '../view/markup.ts';
import { endText } from '../view/phrases.ts';
import copy from './copy/online-boards.json';
import './online.css';
import type { MarkedGame } from './rules/answers.ts';

interface MarkedPlay<Game> {
  game: Game;
  notes: (string | false)[];
  /** Has the server mark a guess. */
  send(body: { guess: string; earlier: string[] }): Promise<Game>;
  /** Asks for the game as it stands. */
  read(): Promise<Game>;
  /** The screen's own words for the server's refusals. */
  refusals?: Record<string, unknown>;
  /** Called once, when the game is over. `fresh` is whether it ended here and now. */
  onOver(play: HTMLElement, game: Game, fresh: boolean): void;
}

/** A finished game as a round, so that the usual result can show it. */
export function finishedRound(
  { rows, tries, answer: shown = '' }: MarkedGame,
  place: Pick<WordRound, 'mode' | 'key'>,
  sender: Pick<WordPuzzle, 'from' | 'hint'> = {},
): WordRound {
  const answer = foldWord(shown, brand.language);
  const seenAt = Date.now();
  // Every device gives a row the same id, so that their copies of the round pool into one.
  const turns = rows.map(({ word }, row) => ({
    id: `row${row}`,
    by: '',
    at: seenAt - rows.length + row,
    move: { guess: word, row },
  }));
  const puzzle = { answer, tries, ...(shown !== answer && { shown }), ...sender };
  return roundOf(rules, { ...place, puzzle, turns, seenAt });
}

/** Fills a screen with a game that the server marks. */
export function showMarkedPlay<Game extends MarkedGame>(
  { root, signal, setActions }: ScreenContext,
  { notes, send, read, refusals, onOver, ...start }: MarkedPlay<Game>,
): void {
  let { game } = start;
  let hasEnded = false;

  function endIfOver(fresh: boolean): void {
    if (hasEnded || game.status === 'playing' || board.isBusy() || signal.aborted) return;
    hasEnded = true;
    if (fresh) announce(endText(finishedRound(game, { mode: '', key: '' })));
    onOver(board.el, game, fresh);
  }

  /** Shows guesses that were made on another device, or whose answer was lost on its way. */
  function catchUp(latest: Game): void {
    if (board.isBusy() || latest.rows.length <= game.rows.length) return;
    board.show((game = latest).rows);
    endIfOver(false);
  }

  const board = createRemoteBoard({
    ...game,
    signal,
    onLanded: () => endIfOver(true),
    async guess(guess) {
      try {
        return (game = await send({ guess, earlier: game.rows.map(({ word }) => word) }));
      } catch (error) {
        const latest = error instanceof ApiError && (error.details.game as Game | undefined);
        // The board takes no rows until it has this answer.
        if (latest) setTimeout(catchUp, 0, latest);
        return { refusal: explain(error, { ...playCopy, ...refusals }) };
      }
    },
  });
  for (const text of [...notes].reverse())
    if (text) board.el.prepend(h('div', { class: 'note quiet' }, h('p', {}, text)));
  showKeyOnFirstVisit(board.el, signal);
  // The key's own words are for the daily game, whose length may differ.
  const { length, tries } = game;
  board.el.querySelector('.first-visit p')?.replaceChildren(fill(copy.aim, { length, tries }));
  setActions(helpLink());
  root.append(board.el);
  onWake(() => read().then(catchUp, () => {}), signal);
  endIfOver(false);
}
