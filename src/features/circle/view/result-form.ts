import type { Day } from '../../../core/calendar.ts';
import { button, buttons } from '../../../ui/button.ts';
import { field, soft } from '../../../ui/controls.ts';
import { h, setChildren } from '../../../ui/dom.ts';
import { select, submit } from '../../../ui/form.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/circle-players.json';
import { games, type Page } from '../group.ts';
import { setResult } from '../rules/changes.ts';
import { isUsableDay, type Score, type Slot } from '../rules/circle.ts';
import type { CircleGame } from '../rules/games.ts';
import { nameResolver } from '../rules/keys.ts';
import { startOf, type ScoredRound } from '../rules/ledger.ts';
import { dayInput, fieldPair, nameInputs, openForm, warningLine } from './forms.ts';
import { isolated, pointsText, roundText, scoreText, shortDay } from './phrases.ts';
import { scoreFields } from './score-fields.ts';
import { changeWithUndo, startMove } from './undo.ts';

function keep(page: Page, slot: Slot, score: Score | null): Promise<unknown> {
  const { start, off } = page.ledger.settings;
  const counts = slot.day >= (start ?? '') && !off.includes(slot.game);
  const message =
    score === null ? copy.resultRemoved : counts ? copy.resultSaved : copy.resultUncounted;
  return changeWithUndo(page, message, (circle, now) => setResult(circle, slot, score, now));
}

/** What typing in a result would do besides adding it. */
function sideEffects(
  { circle, ledger }: Page,
  player: string | null,
  game: CircleGame,
  day: string,
): string {
  const shown = player && nameResolver(circle)(player);
  const old = ledger.rounds.find(
    (round) => round.player === shown && round.game === game && round.day === day,
  );
  if (old)
    return fill(copy.replaces, { player: isolated(old.player), score: roundText(game, old.score) });
  return isUsableDay(day) && ledger.rounds.length > 0
    ? startMove(ledger.start, startOf(circle, [day]))
    : '';
}

/** Corrects or removes a round. */
export function openCorrection(page: Page, round: ScoredRound): void {
  const { player, chatName, game, day, score, points, rivals } = round;
  const fields = scoreFields(game, score);
  const save = (next: Score | string | null): string | undefined => {
    if (typeof next === 'string') return next;
    sheet.close();
    void keep(page, { player: chatName, game: game.id, day }, next);
  };
  const posted = [score, ...rivals].map((one) =>
    button(fill(copy.keepThis, { score: scoreText(game, one) }), () => save(one)),
  );
  const content = [
    soft([isolated(player), game.title, shortDay(day), pointsText(points)].join(' · ')),
    rivals.length > 0 && [h('p', {}, copy.postedTwice), buttons(posted)],
    fields.el,
  ];
  const actions = buttons(
    submit(copy.save),
    button(copy.remove, () => save(null), 'danger'),
  );
  const sheet = openForm(copy.correctTitle, () => save(fields.read()), content, actions);
}

export function openTypeIn(page: Page, day: Day, player?: string): void {
  const { ledger } = page;
  const names = nameInputs(ledger.players);
  const name = names.input(player);
  const date = dayInput(day);
  const gameChoice = select(
    games.map(({ id, title }) => [id, title]),
    ledger.rounds.at(-1)?.game.id,
  );
  const game = (): CircleGame => games[gameChoice.selectedIndex]!;
  let fields = scoreFields(game());
  const scoreBox = h('div', { class: 'stack' }, fields.el);
  gameChoice.onchange = () => setChildren(scoreBox, (fields = scoreFields(game())).el);

  function save(): string | undefined {
    const [who, score] = [names.read(name), fields.read()];
    if (who === null) return copy.needsName;
    if (!isUsableDay(date.value) || date.value > date.max) return copy.badDay;
    if (typeof score === 'string') return score;
    void keep(page, { player: who, game: game().id, day: date.value }, score);
  }

  const warning = warningLine();
  const check = (): void => {
    warning.textContent = sideEffects(page, names.read(name), game(), date.value);
  };
  const sheet = openForm(copy.typeInTitle, save, [
    field(copy.player, name),
    names.list,
    fieldPair(field(copy.game, gameChoice), field(copy.day, date)),
    scoreBox,
    warning,
  ]);
  sheet.el.oninput = check;
  check();
}
