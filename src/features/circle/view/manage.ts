import { attempt } from '../../../core/attempt.ts';
import { localDay } from '../../../core/calendar.ts';
import { groupBy } from '../../../core/lists.ts';
import { button, buttons, linkButton } from '../../../ui/button.ts';
import { card, soft } from '../../../ui/controls.ts';
import { h, type Child } from '../../../ui/dom.ts';
import { plural } from '../../../ui/format.ts';
import { say } from '../../../ui/messages.ts';
import { listRow } from '../../../ui/table.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/circle-manage.json';
import { chosenCircle, type Page } from '../group.ts';
import { showAs, undoImport } from '../rules/changes.ts';
import { isUsableDay, type Entry } from '../rules/circle.ts';
import { circles } from '../saved.ts';
import { confirmLoss } from './forms.ts';
import { address, columns, nameText, playerCell, playerLink, rowButton } from './parts.ts';
import { daySpan, listOf, shortDay } from './phrases.ts';
import { rulesCard } from './rules-form.ts';
import { sendCard } from './send.ts';
import { pagedList } from './tables.ts';

function playersCard(page: Page): Child {
  const { ledger, circle, change } = page;
  const leftOut = circle.aliases.filter(({ to }) => to === null).map(({ from }) => from);
  const bringBack = (name: string): HTMLElement =>
    rowButton(copy.bringBack, name, () =>
      change((stored, now) => showAs(stored, [name], name, now)),
    );
  return card(
    copy.players,
    soft(copy.playersHelp),
    pagedList(ledger.players, 12, ({ name, chatNames }) => {
      const others = chatNames.filter((other) => other !== name);
      const also = others.length > 0 && soft(fill(copy.alsoKnownAs, { names: listOf(others) }));
      return h('li', {}, playerCell(page, name, playerLink(page, name), also));
    }),
    leftOut.length > 0 && [
      h('h3', {}, copy.leftOut),
      pagedList(leftOut, 6, (name) => listRow(nameText(name), null, bringBack(name))),
    ],
  );
}

function importRow({ change }: Page, [batch, entries]: [number, Entry[]]): Node {
  const days = entries.map(({ day }) => day).sort();
  const count = plural(copy.resultCount, entries.length);
  const span = daySpan(days[0]!, days.at(-1)!);
  const addedOn = attempt(() => localDay(new Date(batch)));
  const undo = async (): Promise<void> => {
    const text = fill(copy.undoText, { count, span });
    if (!(await confirmLoss(copy.undoTitle, text, copy.undoAction))) return;
    await change((circle) => undoImport(circle, batch));
    say(copy.undone);
  };
  const detail = [
    span,
    isUsableDay(addedOn) && ` · ${fill(copy.addedOn, { day: shortDay(addedOn) })}`,
  ];
  return listRow(count, detail, rowButton(copy.undo, `${count}, ${span}`, undo));
}

function importsCard(page: Page): Child {
  const imports = [...groupBy(page.circle.entries, ({ batch }) => batch)].sort(
    ([one], [other]) => other - one,
  );
  return card(
    copy.imports,
    imports.length === 0
      ? soft(copy.noImports)
      : pagedList(imports, 4, (one) => importRow(page, one)),
  );
}

function circlesCard({ circle, others, show }: Page): Child {
  const open = (id: string): Promise<void> => {
    chosenCircle.save(id);
    return show();
  };
  const remove = async (): Promise<void> => {
    const title = fill(copy.deleteTitle, { name: circle.settings.name });
    if (!(await confirmLoss(title, copy.deleteText, copy.delete))) return;
    await circles.remove(circle.id);
    await show();
    say(copy.deleted);
  };
  return card(
    copy.circles,
    others.length > 0 &&
      pagedList(others, 10, ({ id, settings: { name }, entries }) =>
        listRow(
          name,
          plural(copy.resultCount, entries.length),
          rowButton(copy.open, name, () => open(id)),
        ),
      ),
    buttons(linkButton(copy.startAnother, address('new')), button(copy.delete, remove, 'danger')),
  );
}

export const manageView = (page: Page): Child => [
  sendCard(page),
  columns(playersCard(page), importsCard(page)),
  rulesCard(page),
  circlesCard(page),
];
