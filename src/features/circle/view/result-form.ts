import { addDays, type Day } from '../../../core/calendar.ts';
import { button, buttons } from '../../../ui/button.ts';
import { today } from '../../../ui/clock.ts';
import { field, soft } from '../../../ui/controls.ts';
import { h, setChildren } from '../../../ui/dom.ts';
import { errorLine, form, select, submit } from '../../../ui/form.ts';
import { say } from '../../../ui/messages.ts';
import { openSheet } from '../../../ui/sheet.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/circle-players.json';
import { games, type Desk } from '../group.ts';
import { setResult } from '../rules/changes.ts';
import { isUsableDay, type Slot } from '../rules/circle.ts';
import type { Game, Score } from '../rules/games.ts';
import type { ScoredRound } from '../rules/ledger.ts';
import { nameInputs } from './name-input.ts';
import { pointsText, scoreText, shortDay } from './phrases.ts';
import { scoreFields } from './score-fields.ts';

async function keep({ change, ledger }: Desk, slot: Slot, score: Score | null): Promise<void> {
  await change((circle, now) => setResult(circle, slot, score, now));
  const { start, off } = ledger.settings;
  const counts = slot.day >= (start ?? '') && !off.includes(slot.game);
  say(score === null ? copy.resultRemoved : counts ? copy.resultSaved : copy.resultUncounted);
}

function correct(desk: Desk, round: ScoredRound): void {
  const { player, chatName, game, day, score, points, rivals } = round;
  const fields = scoreFields(game, score);
  const error = errorLine();
  const save = (next: Score | string | null): void => {
    if (typeof next === 'string') return void (error.textContent = next);
    sheet.close();
    void keep(desk, { player: chatName, game: game.id, day }, next);
  };
  const posted = [score, ...rivals].map((one) =>
    button(fill(copy.keepThis, { score: scoreText(game, one) }), () => save(one)),
  );
  const sheet = openSheet(
    copy.correctTitle,
    soft([player, game.title, shortDay(day), pointsText(points)].join(' · ')),
    rivals.length > 0 && [h('p', {}, copy.postedTwice), buttons(posted)],
    form(
      () => save(fields.read()),
      fields.el,
      error,
      buttons(
        submit(copy.save),
        button(copy.remove, () => save(null), 'danger'),
      ),
    ),
  );
}

function typeIn(desk: Desk, day: Day, player?: string): void {
  const { ledger } = desk;
  const names = nameInputs(ledger.players);
  const name = names.input(player);
  const date = h('input', { type: 'date', value: day, max: addDays(today(), 1) });
  const gameChoice = select(
    games.map(({ id, title }) => [id, title]),
    ledger.rounds.at(-1)?.game.id,
  );
  const game = (): Game => games[gameChoice.selectedIndex]!;
  let fields = scoreFields(game());
  const scoreBox = h('div', { class: 'stack' }, fields.el);
  gameChoice.onchange = () => setChildren(scoreBox, (fields = scoreFields(game())).el);
  const error = errorLine();

  function save(): void {
    const [who, score] = [names.read(name), fields.read()];
    if (who === null) error.textContent = copy.needsName;
    else if (!isUsableDay(date.value) || date.value > date.max) error.textContent = copy.badDay;
    else if (typeof score === 'string') error.textContent = score;
    else {
      sheet.close();
      void keep(desk, { player: who, game: game().id, day: date.value }, score);
    }
  }

  const sheet = openSheet(
    copy.typeInTitle,
    form(
      save,
      field(copy.player, name),
      names.list,
      h('div', { class: 'field-pair' }, field(copy.game, gameChoice), field(copy.day, date)),
      scoreBox,
      error,
      submit(copy.save),
    ),
  );
}

/** Corrects or removes a round, or types in a new one for a day. */
export function openResultForm(
  desk: Desk,
  subject: ScoredRound | { day: Day; player?: string },
): void {
  if ('score' in subject) correct(desk, subject);
  else typeIn(desk, subject.day, subject.player);
}
