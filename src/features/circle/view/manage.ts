import { attempt } from '../../../core/attempt.ts';
import { localDay } from '../../../core/calendar.ts';
import { button, buttons, linkButton } from '../../../ui/button.ts';
import { card, soft } from '../../../ui/controls.ts';
import { h, type Child } from '../../../ui/dom.ts';
import { plural } from '../../../ui/format.ts';
import { listRow } from '../../../ui/table.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/circle-manage.json';
import { chosenCircle, type Page } from '../group.ts';
import { showAs, undoImport } from '../rules/changes.ts';
import { withoutTilde } from '../rules/chat/names.ts';
import { isUsableDay, type Circle, type Entry } from '../rules/circle.ts';
import { countNew, importsIn, resultKeyIn } from '../rules/preview.ts';
import { circles } from '../saved.ts';
import { confirmLoss } from './forms.ts';
import { address, columns, nameText, playerCell, playerLink, rowButton } from './parts.ts';
import { daySpan, listOf, shortDay } from './phrases.ts';
import { rulesCard } from './rules-form.ts';
import { sendCard } from './send.ts';
import { pagedList } from './tables.ts';
import { changeWithUndo, offerUndo, withdrawUndo } from './undo.ts';

export function playersCard(page: Page): Child {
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
      const others = chatNames.filter((other) => withoutTilde(other) !== withoutTilde(name));
      const also = others.length > 0 && soft(fill(copy.alsoKnownAs, { names: listOf(others) }));
      return h('li', {}, playerCell(page, name, playerLink(page, name), also));
    }),
    leftOut.length > 0 && [
      h('h3', {}, copy.leftOut),
      pagedList(leftOut, 6, (name) => listRow(nameText(name), null, bringBack(name))),
    ],
  );
}

function extentOf(entries: Entry[]): { count: string; span: string } {
  const days = entries.map(({ day }) => day).sort();
  return { count: plural(copy.resultCount, entries.length), span: daySpan(days[0]!, days.at(-1)!) };
}

function importRow(page: Page, [batch, entries]: [number, Entry[]]): Node {
  const { count, span } = extentOf(entries);
  const addedOn = attempt(() => localDay(new Date(batch)));
  const undo = async (): Promise<void> => {
    const keyOf = resultKeyIn(page.circle);
    const left = new Set(undoImport(page.circle, batch).entries.map(keyOf));
    const going = entries.filter((entry) => !left.has(keyOf(entry)));
    const text = going.length > 0 ? fill(copy.undoText, extentOf(going)) : copy.undoKeepsAll;
    if (!(await confirmLoss(copy.undoTitle, text, copy.undoAction))) return;
    await changeWithUndo(page, copy.undone, (circle) => undoImport(circle, batch));
  };
  const detail = [
    span,
    isUsableDay(addedOn) && ` · ${fill(copy.addedOn, { day: shortDay(addedOn) })}`,
  ];
  return listRow(count, detail, rowButton(copy.undo, `${count}, ${span}`, undo));
}

export function importsCard(page: Page): Child {
  const imports = importsIn(page.circle);
  return card(
    copy.imports,
    imports.length === 0
      ? soft(copy.noImports)
      : pagedList(imports, 4, (one) => importRow(page, one)),
  );
}

/** `live` words the other circles that are live, and has the way out of this one if it is. */
export function circlesCard(
  { circle, others, show }: Page,
  live?: { detailOf(other: Circle): string | undefined; actions: Child; exit: Child },
): Child {
  const open = (id: string): Promise<void> => {
    withdrawUndo();
    chosenCircle.save(id);
    return show();
  };
  const remove = async (): Promise<void> => {
    const title = fill(copy.deleteTitle, { name: circle.settings.name });
    if (!(await confirmLoss(title, copy.deleteText, copy.delete))) return;
    await circles.remove(circle.id);
    await show();
    offerUndo(copy.deleted, () => circles.save(circle.id, circle).then(() => open(circle.id)));
  };
  return card(
    copy.circles,
    others.length > 0 &&
      pagedList(others, 10, (other) =>
        listRow(
          other.settings.name,
          live?.detailOf(other) ?? plural(copy.resultCount, countNew(undefined, other)),
          rowButton(copy.open, other.settings.name, () => open(other.id)),
        ),
      ),
    buttons(
      linkButton(copy.startAnother, address('new')),
      live?.actions,
      live?.exit ?? button(copy.delete, remove, 'danger'),
    ),
  );
}

export const manageView = (page: Page): Child => [
  sendCard(page),
  columns(playersCard(page), importsCard(page)),
  rulesCard(page),
  circlesCard(page),
];
