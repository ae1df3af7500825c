import { localDay } from '../../../core/calendar.ts';
import { button, buttons } from '../../../ui/button.ts';
import { card, soft } from '../../../ui/controls.ts';
import { h, type Child } from '../../../ui/dom.ts';
import { plural } from '../../../ui/format.ts';
import { say } from '../../../ui/messages.ts';
import { askFirst } from '../../../ui/sheet.ts';
import { listRow } from '../../../ui/table.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/circle-manage.json';
import { chosenCircle, type Desk } from '../group.ts';
import { showAs, undoImport } from '../rules/changes.ts';
import { isUsableDay, type Entry } from '../rules/circle.ts';
import { groupBy } from '../rules/ledger.ts';
import { circles } from '../saved.ts';
import { address, pagedList, playerLink, playerStone } from './parts.ts';
import { daySpan, listOf, shortDay } from './phrases.ts';
import { rulesCard } from './rules-form.ts';
import { sendCard } from './send.ts';

function playersCard(desk: Desk): Child {
  const { ledger, circle, change } = desk;
  const leftOut = circle.aliases.filter(({ to }) => to === null).map(({ from }) => from);
  const bringBack = (name: string): HTMLElement =>
    button(
      copy.bringBack,
      () => change((stored, now) => showAs(stored, [name], name, now)),
      'small',
      {
        'aria-label': `${copy.bringBack}: ${name}`,
      },
    );
  return card(
    copy.players,
    soft(copy.playersHelp),
    pagedList(ledger.players, 12, ({ name, chatNames }) => {
      const others = chatNames.filter((other) => other !== name);
      const also = others.length > 0 && soft(fill(copy.alsoKnownAs, { names: listOf(others) }));
      return h(
        'li',
        {},
        h(
          'div',
          { class: 'player-cell' },
          playerStone(desk, name),
          h('div', {}, playerLink(desk, name), also),
        ),
      );
    }),
    leftOut.length > 0 && [
      h('h3', {}, copy.leftOut),
      pagedList(leftOut, 6, (name) => listRow(h('bdi', {}, name), null, bringBack(name))),
    ],
  );
}

function importRow({ change }: Desk, [batch, entries]: [number, Entry[]]): Node {
  const days = entries.map(({ day }) => day).sort();
  const count = plural(copy.resultCount, entries.length);
  const span = daySpan(days[0]!, days.at(-1)!);
  const moment = new Date(batch);
  const addedOn = Number.isNaN(moment.getTime()) ? null : localDay(moment);
  const undo = async (): Promise<void> => {
    const text = fill(copy.undoText, { count, span });
    if (
      !(await askFirst({ title: copy.undoTitle, text, action: copy.undoAction, dangerous: true }))
    )
      return;
    await change((circle) => undoImport(circle, batch));
    say(copy.undone);
  };
  const detail = [
    span,
    isUsableDay(addedOn) && ` · ${fill(copy.addedOn, { day: shortDay(addedOn) })}`,
  ];
  return listRow(
    count,
    detail,
    button(copy.undo, undo, 'small', { 'aria-label': `${copy.undo}: ${count}, ${span}` }),
  );
}

function importsCard(desk: Desk): Child {
  const imports = [...groupBy(desk.circle.entries, ({ batch }) => batch)].sort(
    ([one], [other]) => other - one,
  );
  return card(
    copy.imports,
    imports.length === 0
      ? soft(copy.noImports)
      : pagedList(imports, 4, (one) => importRow(desk, one)),
  );
}

function circlesCard({ circle, others, show }: Desk): Child {
  const open = (id: string): Promise<void> => {
    chosenCircle.set(id);
    return show('');
  };
  const remove = async (): Promise<void> => {
    const title = fill(copy.deleteTitle, { name: circle.settings.name });
    if (!(await askFirst({ title, text: copy.deleteText, action: copy.delete, dangerous: true })))
      return;
    await circles.remove(circle.id);
    await show('');
    say(copy.deleted);
  };
  return card(
    copy.circles,
    others.length > 0 &&
      pagedList(others, 10, ({ id, settings: { name }, entries }) =>
        listRow(
          name,
          plural(copy.resultCount, entries.length),
          button(copy.open, () => open(id), 'small', { 'aria-label': `${copy.open}: ${name}` }),
        ),
      ),
    buttons(
      h('a', { class: 'button', href: address('new') }, copy.startAnother),
      button(copy.delete, remove, 'danger'),
    ),
  );
}

export const manageView = (desk: Desk): Child => [
  sendCard(desk),
  h('div', { class: 'circle-columns' }, playersCard(desk), importsCard(desk)),
  rulesCard(desk),
  circlesCard(desk),
];
