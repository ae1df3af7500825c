import * as v from 'valibot';
import { isBarred } from 'virtual:family-safe';
import type { SessionOf } from '../../../host/session.ts';
import { shelfResult } from '../../../host/shelf-result.ts';
import { store } from '../../../store/index.ts';
import { button, buttons } from '../../../ui/button.ts';
import { field, soft } from '../../../ui/controls.ts';
import { h, setChildren, type Child } from '../../../ui/dom.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import { askFirst } from '../../../ui/sheet.ts';
import { numberCell, tableHead } from '../../../ui/table.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/one-word.json';
import type { Move, rules } from '../rules/game.ts';
import {
  goesOf,
  nameAfter,
  PLAYERS,
  stepOf,
  totalsOf,
  type Step,
  type Table,
} from '../rules/table.ts';
import { pointsOf, type IsOffensive } from '../rules/words.ts';
import {
  guessForm,
  guessList,
  reasonOf,
  riddleForm,
  sendingForm,
  setterText,
  slab,
} from './parts.ts';

type TableSession = SessionOf<typeof rules>;

export const lastNames = store.value<string[]>('one-word-names', [], v.array(v.string()));

/** Friends round a table may say what they like, unless the brand is family-safe. */
export const isOffensive: IsOffensive = (text) =>
  text
    .toLowerCase()
    .split(/\P{L}+/u)
    .some(isBarred);

const rowsOf = (table: Table): { name: string; total: number }[] =>
  totalsOf(table)
    .map((total, at) => ({ name: table.names[at]!, total }))
    .sort((a, b) => b.total - a.total);

function totals(table: Table): HTMLElement {
  const rows = rowsOf(table).map(({ name, total }) =>
    h('tr', {}, h('th', { scope: 'row' }, h('bdi', {}, name)), numberCell(total)),
  );
  return h('table', { class: 'table' }, tableHead([copy.player, copy.total]), h('tbody', {}, rows));
}

export function tableBoard(session: TableSession, signal: AbortSignal): HTMLElement {
  const el = h('div', { class: 'one-word' });
  const table = (): Table => session.state.table!;
  const heading = (text: string, name = ''): HTMLElement =>
    h('h2', { tabindex: -1 }, fill(text, { name }));
  let lastStep: Step | undefined;

  function send(move: Move): string | undefined {
    const refusal = session.play(move, isOffensive);
    return refusal ? reasonOf(refusal.kind) : undefined;
  }

  async function finish(): Promise<void> {
    const question = { title: copy.finishTitle, text: copy.finishText, action: copy.finish };
    if (await askFirst(question)) send({ finish: true });
  }

  const STEPS: Record<Step, (isTurning: boolean) => Child> = {
    seating() {
      const box = h('textarea', { rows: 4 }, lastNames.peek().join('\n'));
      const read = (): string[] =>
        box.value
          .split(/[\n,]/)
          .map((name) => name.trim())
          .filter(Boolean);
      function seat(names: string[]): string | undefined {
        lastNames.save(names);
        return send({ names });
      }
      const names = field(copy.names, box, fill(copy.namesHelp, PLAYERS));
      return [heading(copy.whoPlays), sendingForm(copy.begin, read, seat, names)];
    },
    setting: () => [
      heading(copy.setsNow, nameAfter(table(), 0)),
      soft(copy.hide),
      riddleForm(copy.setIt, send),
    ],
    guessing() {
      const { clue, guesses } = table().go!;
      const name = nameAfter(table(), 1 + guesses.length);
      return [
        heading(copy.passTo, name),
        slab(copy.clue, clue),
        guessForm((guess) => send({ guess })),
      ];
    },
    showing(isTurning) {
      const { answer, clue, guesses } = table().go!;
      const { each, setter } = pointsOf(answer, guesses);
      const scored = guesses.map((guess, at) => ({
        ...guess,
        name: nameAfter(table(), 1 + at),
        points: each[at]!,
      }));
      const next = fill(copy.nextSetter, { name: nameAfter(table(), 1) });
      return [
        heading(copy.showAll),
        slab(fill(copy.clueWas, { clue }), answer, 'is-answer'),
        guessList(scored, { isTurning, accept: (accept, is) => send({ accept, is }) }),
        h('p', { role: 'status' }, setterText(nameAfter(table(), 0), setter, scored)),
        button(next, () => send({ next: true }), 'primary'),
        totals(table()),
      ];
    },
  };

  function draw(here: boolean): void {
    if (signal.aborted) return;
    const step = stepOf(table());
    const stop = step !== 'seating' && buttons(button(copy.finish, finish, 'small'));
    setChildren(el, STEPS[step](here && step !== lastStep), stop);
    if (here)
      el.querySelector('h2')!.focus({ preventScroll: step === 'showing' && lastStep === step });
    lastStep = step;
  }

  session.watch(draw);
  draw(false);
  return el;
}

export function tableResult(context: ScreenContext, session: TableSession): HTMLElement {
  const table = session.state.table!;
  const rows = rowsOf(table);
  const best = rows.filter(({ total }) => total === rows[0]!.total).map(({ name }) => name);
  const won = fill(best.length > 1 ? copy.tie : copy.wins, { name: best.join(', ') });
  return shelfResult(context, session, {
    headline: goesOf(table).length > 0 ? won : copy.unplayed,
    note: totals(table),
  });
}
