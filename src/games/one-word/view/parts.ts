import { ruleList } from '../../../host/frame.ts';
import { button } from '../../../ui/button.ts';
import { field } from '../../../ui/controls.ts';
import { h, withVars, type Child } from '../../../ui/dom.ts';
import { feedback } from '../../../ui/feedback.ts';
import { errorLine, form, submit } from '../../../ui/form.ts';
import { plural } from '../../../ui/format.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/one-word.json';
import { PLAYERS } from '../rules/table.ts';
import { LONGEST, POINTS, type Guess, type Riddle } from '../rules/words.ts';
import './one-word.css';

/** Gives the reason for a refusal, or nothing if the thing was taken. */
export type Send<T> = (given: T) => Promise<string | undefined> | string | undefined;

export const reasonOf = (kind: string): string =>
  fill(copy[kind as 'outOfTurn'] ?? copy.outOfTurn, { ...PLAYERS, longest: LONGEST });

/** A word cut in one slab. */
export function slab(label: Child, word: string, look = ''): HTMLElement {
  const text = withVars(h('b', { translate: 'no' }, h('bdi', {}, word)), { letters: word.length });
  return h('p', { class: `one-slab ${look}` }, h('small', {}, label), ' ', text);
}

/** What is typed here is secret, so no browser should offer it to the next player. */
const secretInput = (value?: string): HTMLInputElement =>
  h('input', { value, autocomplete: 'off', autocapitalize: 'none' });

export function sendingForm<T>(
  label: string,
  read: () => T,
  send: Send<T>,
  ...fields: Child[]
): HTMLElement {
  const error = errorLine();
  async function onSubmit(): Promise<void> {
    error.textContent = '';
    error.textContent = (await send(read())) ?? '';
    feedback(error.textContent ? 'refuse' : 'middle');
  }
  return form(onSubmit, fields, error, submit(label));
}

export function riddleForm(label: string, send: Send<Riddle>, before?: Riddle): HTMLElement {
  const [answer, clue] = [secretInput(before?.answer), secretInput(before?.clue)];
  const read = (): Riddle => ({ answer: answer.value.trim(), clue: clue.value.trim() });
  return sendingForm(
    label,
    read,
    send,
    field(copy.answer, answer),
    field(copy.clueField, clue, copy.aim),
  );
}

export function guessForm(send: Send<string>): HTMLElement {
  const guess = secretInput();
  return sendingForm(copy.lockIn, () => guess.value.trim(), send, field(copy.guess, guess));
}

export interface Scored extends Guess {
  name: string;
  points: number;
}

/** Everyone's guesses, each on a stone. With `accept`, a near miss can be let count. */
export function guessList(
  guesses: readonly Scored[],
  { accept, isTurning }: { accept?(at: number, is: boolean): unknown; isTurning?: boolean } = {},
): HTMLElement {
  const row = ({ name, word, points, isAccepted }: Scored, at: number): HTMLElement => {
    const label = isAccepted ? copy.unaccept : copy.accept;
    const stone = h(
      'b',
      { class: 'stone', 'data-state': points > 0 ? 'set' : 'out' },
      h('bdi', {}, word),
    );
    const el = h(
      'li',
      {},
      h('p', {}, h('bdi', {}, name), ' ', h('small', {}, plural(copy.points, points))),
      stone,
      accept &&
        (points === 0 || isAccepted) &&
        button(label, () => accept(at, !isAccepted), 'small', {
          'aria-label': `${label}: ${word}`,
        }),
    );
    return withVars(el, { turn: at / guesses.length });
  };
  return h('ul', { class: isTurning ? 'one-guesses turning' : 'one-guesses' }, guesses.map(row));
}

export function setterText(name: string, points: number, guesses: readonly Scored[]): string {
  const isAll = guesses.some((guess) => guess.points > 0);
  return fill(points > 0 ? copy.split : isAll ? copy.allRight : copy.noneRight, {
    name,
    n: points,
  });
}

export const help = (): Child => [
  slab(copy.clue, copy.exampleClue),
  guessList([
    { name: copy.exampleRight, word: copy.exampleAnswer, points: POINTS.alone },
    { name: copy.exampleWrong, word: copy.exampleMiss, points: 0 },
  ]),
  ruleList(copy.helpAim, fill(copy.helpScore, POINTS), copy.helpForgiven, copy.helpWhere),
];
