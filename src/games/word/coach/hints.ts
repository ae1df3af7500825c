import { settings } from '../../../store/settings.ts';
import { h } from '../../../ui/dom.ts';
import { announce, dismissButton, warn } from '../../../ui/messages.ts';
import { plural } from '../../../ui/format.ts';
import { fill, upper } from '../../../ui/text.ts';
import playCopy from '../copy/play.json';
import type { WordRound } from '../rules/game.ts';
import { wordRounds } from '../saved.ts';
import { gameOf, withCoach } from './client.ts';
import copy from './copy/hints.json';
import type { LetterHint } from './rules/letter-hint.ts';
import './view/hints.css';

/** For each board, what gives the next hint for the row in play. */
const ladders = new WeakMap<HTMLElement, () => void>();

function letterText(hint: LetterHint): string {
  const letter = upper(hint.letter);
  if (hint.index === null) return fill(copy.letter, { letter });
  return fill(copy.place, { letter, place: playCopy.places.split(' ')[hint.index]! });
}

/** The hints for the next guess, the mildest first. */
async function findHints(round: WordRound, signal: AbortSignal): Promise<string[]> {
  const game = gameOf(round);
  const { hard, strict } = settings.get();
  // A game takes its rule from the settings with its first guess.
  if (round.moves.length === 0) game.difficulty = strict ? 'strict' : hard ? 'hard' : 'normal';
  const { count, letter, pick } = await withCoach(signal, (coach) => coach.hints(game));
  return [
    count > 0 && plural(copy.wordsLeft, count),
    letter && letterText(letter),
    pick && fill(copy.guess, { guess: upper(pick) }),
  ].filter((text) => typeof text === 'string');
}

/** The hints last until the next guess, the end of the game, or `gameSignal`. */
function startLadder(round: WordRound, play: HTMLElement, gameSignal: AbortSignal): () => void {
  const row = new AbortController();
  const { signal } = row;
  const current = (): WordRound | undefined => wordRounds.peek(round.mode, round.key);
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
    ladders.delete(play);
  }

  function giveNext(all: string[]): void {
    const now = current();
    if (signal.aborted || !now) return;
    if (!now.tags.includes('hinted')) wordRounds.save({ ...now, tags: [...now.tags, 'hinted'] });
    const shown = all.slice(0, ++given);
    text.replaceChildren(shown.slice(0, -1).join(' '), ' ', h('b', {}, shown.at(-1)));
    if (!note.isConnected) (play.querySelector('.tools') ?? play).append(note);
    announce(given > all.length ? shown.join(' ') : shown.at(-1)!);
  }

  hints.catch(() => {
    if (!signal.aborted) warn(copy.failed);
    end();
  });
  gameSignal.addEventListener('abort', end, { signal });
  wordRounds.watch(() => {
    const now = current();
    if (now?.status !== 'playing' || now.moves.length !== round.moves.length) end();
  }, signal);
  return () => void hints.then(giveNext, () => {});
}

/** Each call tells a little more: the words left, then a letter, then a guess. Practice only. */
export function showHint(round: WordRound, play: HTMLElement, signal: AbortSignal): void {
  // A guess may have been made while this module loaded.
  const now = wordRounds.peek(round.mode, round.key);
  if (signal.aborted || now?.mode !== 'practice' || now.status !== 'playing') return;
  if (!ladders.has(play)) ladders.set(play, startLadder(now, play, signal));
  ladders.get(play)!();
}
