import { button, buttons } from '../../../ui/button.ts';
import { field, soft } from '../../../ui/controls.ts';
import { h, type Child } from '../../../ui/dom.ts';
import { errorLine, form, submit } from '../../../ui/form.ts';
import { plural } from '../../../ui/format.ts';
import { say } from '../../../ui/messages.ts';
import { openSheet } from '../../../ui/sheet.ts';
import { listRow } from '../../../ui/table.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/circle-players.json';
import { UNNAMED, type Desk } from '../group.ts';
import { showAs } from '../rules/changes.ts';
import { NAME_LIMIT, tidyName } from '../rules/chat/names.ts';
import { lookalikes, pairKey, type Lookalike } from '../rules/same-person.ts';
import { pagedList } from './parts.ts';
import { roundText, scoreText, shortDay } from './phrases.ts';
import { openResultForm } from './result-form.ts';

const question = (text: string, detail: string, ...answers: Child[]): HTMLElement =>
  h(
    'div',
    { class: 'circle-question' },
    h('div', {}, h('p', {}, h('b', {}, text)), soft(detail)),
    buttons(answers),
  );

/** Says which player this device's own games belong to. */
export function askWhoIAm({ ledger, change }: Desk): void {
  const name = h('input', { maxlength: NAME_LIMIT, autocomplete: 'nickname' });
  const error = errorLine();
  const choose = (me: string | null): void => {
    if (me === null) return void (error.textContent = copy.needsName);
    sheet.close();
    void change((circle) => ({ ...circle, me }));
  };
  const players = ledger.players.filter((player) => player.name !== UNNAMED);
  const sheet = openSheet(
    copy.whoAreYou,
    buttons(
      players.slice(0, 40).map((player) => button(player.name, () => choose(player.chatNames[0]!))),
    ),
    form(() => choose(tidyName(name.value)), field(copy.yourName, name), error, submit(copy.save)),
  );
}

function samePerson({ ledger, change }: Desk, { keep, other, because }: Lookalike): HTMLElement {
  const { chatNames } = ledger.players.find(({ name }) => name === other)!;
  const merge = async (): Promise<void> => {
    await change((circle, now) => showAs(circle, chatNames, keep, now));
    say(fill(copy.merged, { name: other, to: keep }));
  };
  const part = (): Promise<void> =>
    change((circle) => ({ ...circle, apart: [...circle.apart, pairKey(keep, other)] }));
  return question(
    fill(copy.samePerson, { keep, other }),
    copy[because],
    button(copy.onePerson, merge, 'small primary'),
    button(copy.twoPeople, part, 'small'),
  );
}

function disputes(desk: Desk): Child {
  const disputed = desk.ledger.rounds.filter(({ rivals }) => rivals.length > 0).reverse();
  const review = (): void => {
    const list = pagedList(disputed, 20, (round) => {
      const { player, game, day, score, rivals } = round;
      const later = rivals.map((rival) => scoreText(game, rival)).join(', ');
      const settle = (): void => {
        sheet.close();
        openResultForm(desk, round);
      };
      const detail = fill(copy.dispute, { first: roundText(game, score), later });
      return listRow(`${player} · ${shortDay(day)}`, detail, button(copy.settle, settle, 'small'));
    });
    const sheet = openSheet(copy.disputesTitle, list);
  };
  return (
    disputed.length > 0 &&
    question(
      plural(copy.disputes, disputed.length),
      copy.firstCounts,
      button(copy.review, review, 'small'),
    )
  );
}

/** The most pressing thing that only the scorekeeper can settle, if there is one. */
export function openQuestion(desk: Desk): Child {
  const { ledger, circle } = desk;
  if (ledger.me !== null && circle.me === null && ledger.players.length > 1) {
    const inChat = circle.entries.some(({ player }) => player === desk.own.name);
    const ask = button(copy.sayWho, () => askWhoIAm(desk), 'small primary');
    if (!inChat) return question(copy.whoAreYou, fill(copy.whoHelp, { name: ledger.me }), ask);
  }
  const [pair] = lookalikes(ledger, circle.apart);
  return pair ? samePerson(desk, pair) : disputes(desk);
}
