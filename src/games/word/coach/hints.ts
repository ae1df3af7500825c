import { isOver } from '../../../core/round.ts';
import { dismissButton } from '../../../ui/button.ts';
import { h } from '../../../ui/dom.ts';
import { plural } from '../../../ui/format.ts';
import { announce, warn } from '../../../ui/messages.ts';
import { fill, upper } from '../../../ui/text.ts';
import { ordinal } from '../view/phrases.ts';
import type { WordRound } from '../rules/game.ts';
import { wordRounds } from '../saved.ts';
import { chosenDifficulty } from '../session.ts';
import type { Play } from '../view/play.ts';
import { askCoach, playedGame } from './client.ts';
import copy from './copy/hints.json';
import type { LetterHint } from './rules/letter-hint.ts';
import './view/hints.css';

/** For each board, what gives the next hint for the row in play. */
const hintGivers = new WeakMap<Play, () => void>();

function letterText(hint: LetterHint): string {
  const letter = upper(hint.letter);
  if (hint.index === null) return fill(copy.letter, { letter });
  return fill(copy.place, { letter, place: ordinal(hint.index) });
}

/** The hints for the next guess, the mildest first. */
async function findHints(round: WordRound, signal: AbortSignal): Promise<string[]> {
  const game = playedGame(round);
  // A game takes its rule from the settings with its first guess.
  if (round.score === 0) game.difficulty = chosenDifficulty();
  const { count, letter, pick } = await askCoach(signal, (coach) => coach.hints(game));
  return [
    count > 0 && plural(copy.wordsLeft, count),
    letter && letterText(letter),
    pick && fill(copy.guess, { guess: upper(pick) }),
  ].filter((text) => typeof text === 'string');
}

/** The hints last until the next guess, the end of the game, or `gameSignal`. */
function startHints(round: WordRound, play: Play, gameSignal: AbortSignal): () => void {
  const row = new AbortController();
  const { signal } = row;
  const text = h('p');
  const note = h('div', { class: 'note hint' }, text, dismissButton(dismiss));
  const hints = findHints(round, signal);
  let given = 0;

  function dismiss(): void {
    note.remove();
    document.querySelector('h1')?.focus();
  }

  function end(): void {
    if (signal.aborted) return;
    row.abort();
    note.remove();
    hintGivers.delete(play);
  }

  function giveNext(all: string[]): void {
    if (signal.aborted) return;
    if (given === 0) void play.act({ hint: true });
    const shown = all.slice(0, ++given);
    text.replaceChildren(shown.slice(0, -1).join(' '), ' ', h('b', {}, shown.at(-1)));
    if (!note.isConnected) (play.el.querySelector('.tools') ?? play.el).append(note);
    announce(given > all.length ? shown.join(' ') : shown.at(-1)!);
  }

  hints.catch(() => {
    if (!signal.aborted) warn(copy.failed);
    end();
  });
  gameSignal.addEventListener('abort', end, { signal });
  wordRounds.watch(() => {
    const now = wordRounds.peek(round.mode, round.key) ?? round;
    if (isOver(now) || now.score !== round.score) end();
  }, signal);
  return () => void hints.then(giveNext, () => {});
}

/** Each call tells a little more: the words left, then a letter, then a guess. Practice only. */
export function showHint(play: Play, signal: AbortSignal): void {
  // A guess may have been made while this module loaded.
  const now = play.round();
  if (signal.aborted || now?.mode !== 'practice' || now.status !== 'playing') return;
  if (!hintGivers.has(play)) hintGivers.set(play, startHints(now, play, signal));
  hintGivers.get(play)!();
}
