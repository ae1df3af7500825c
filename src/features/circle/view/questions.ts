import { button, buttons } from '../../../ui/button.ts';
import { field, soft } from '../../../ui/controls.ts';
import { h, type Child } from '../../../ui/dom.ts';
import { plural } from '../../../ui/format.ts';
import { openSheet } from '../../../ui/sheet.ts';
import { listRow } from '../../../ui/table.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/circle-players.json';
import { keepsScore, UNNAMED, type Page } from '../group.ts';
import { keepApart, setMe, showAs } from '../rules/changes.ts';
import { tidyName, withoutTilde } from '../rules/chat/names.ts';
import { possibleDoubles, type Double } from '../rules/same-person.ts';
import { nameInput, openForm } from './forms.ts';
import { question } from './parts.ts';
import { isolated, roundText, scoreText, shortDay } from './phrases.ts';
import { openCorrection } from './result-form.ts';
import { pagedList } from './tables.ts';
import { changeWithUndo } from './undo.ts';

const asking = (text: string, detail: string): Child => [
  h('p', {}, h('b', {}, text)),
  soft(detail),
];

/** Says which player this device's own games belong to. */
export function askWhoIAm({ ledger, change }: Page): void {
  const name = nameInput('', { autocomplete: 'nickname' });
  const choose = (me: string | null): string | undefined => {
    if (me === null) return copy.needsName;
    sheet.close();
    void change((circle, now) => setMe(circle, me, now));
  };
  const players = ledger.players.filter((player) => player.name !== UNNAMED).slice(0, 40);
  const sheet = openForm(copy.whoAreYou, () => choose(tidyName(name.value)), [
    buttons(players.map((player) => button(player.name, () => choose(player.chatNames[0]!)))),
    field(copy.yourName, name),
  ]);
}

function samePerson(page: Page, { keep, other, because }: Double): HTMLElement {
  const { ledger, change } = page;
  const { chatNames } = ledger.players.find(({ name }) => name === other)!;
  const merge = (): Promise<unknown> =>
    changeWithUndo(page, fill(copy.merged, { name: other, to: keep }), (circle, now) =>
      showAs(circle, chatNames, keep, now),
    );
  const part = (): Promise<unknown> => change((circle) => keepApart(circle, keep, other));
  return question(
    asking(fill(copy.samePerson, { keep, other }), copy[because]),
    button(copy.onePerson, merge, 'small primary'),
    button(copy.twoPeople, part, 'small'),
  );
}

function disputes(page: Page): Child {
  const disputed = page.ledger.rounds.filter(({ rivals }) => rivals.length > 0).reverse();
  const review = (): void => {
    const list = pagedList(disputed, 20, (round) => {
      const { player, game, day, score, rivals } = round;
      const later = rivals.map((rival) => scoreText(game, rival)).join(', ');
      const settle = (): void => {
        sheet.close();
        openCorrection(page, round);
      };
      const detail = fill(copy.dispute, { first: roundText(game, score), later });
      return listRow(
        `${isolated(player)} · ${shortDay(day)}`,
        detail,
        button(copy.settle, settle, 'small'),
      );
    });
    const sheet = openSheet(copy.disputesTitle, list);
  };
  return (
    disputed.length > 0 &&
    question(
      asking(plural(copy.disputes, disputed.length), copy.firstCounts),
      button(copy.review, review, 'small'),
    )
  );
}

/** The most pressing thing that only the scorekeeper can settle, if there is one. */
export function openQuestion(page: Page): Child {
  const { ledger, circle } = page;
  if (!keepsScore(page)) return null;
  if (ledger.me !== null && circle.me === null && ledger.players.length > 1) {
    const inChat = circle.entries.some(({ player }) => withoutTilde(player) === page.own.name);
    const ask = button(copy.sayWho, () => askWhoIAm(page), 'small primary');
    if (!inChat)
      return question(asking(copy.whoAreYou, fill(copy.whoHelp, { name: ledger.me })), ask);
  }
  const [pair] = possibleDoubles(ledger, circle.apart);
  return pair ? samePerson(page, pair) : disputes(page);
}
