import { button, buttons } from '../../../ui/button.ts';
import { card, field, soft } from '../../../ui/controls.ts';
import type { Child } from '../../../ui/dom.ts';
import { select, submit } from '../../../ui/form.ts';
import { say } from '../../../ui/messages.ts';
import { listRow } from '../../../ui/table.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/circle-players.json';
import { keepsScore, UNNAMED, type Page } from '../group.ts';
import { keepApart, setMe, showAs } from '../rules/changes.ts';
import { tidyName } from '../rules/chat/names.ts';
import type { Player } from '../rules/ledger.ts';
import { confirmLoss, nameInput, openForm } from './forms.ts';
import { nameText, rowButton } from './parts.ts';
import { askWhoIAm } from './questions.ts';
import { pagedList } from './tables.ts';
import { changeWithUndo } from './undo.ts';

async function showPlayerAs(page: Page, { name, chatNames }: Player, to: string): Promise<void> {
  const isMerge = to !== name && page.ledger.players.some((other) => other.name === to);
  const message = fill(isMerge ? copy.merged : copy.renamed, { name, to });
  if (await changeWithUndo(page, message, (circle, now) => showAs(circle, chatNames, to, now)))
    await page.show('player', to);
}

function openRename(page: Page, player: Player): void {
  const input = nameInput(player.name);
  const save = (): string | undefined => {
    const to = tidyName(input.value);
    return to === null ? copy.needsName : void showPlayerAs(page, player, to);
  };
  openForm(copy.rename, save, field(copy.name, input, copy.renameHelp));
  input.select();
}

function openMerge(page: Page, player: Player, others: Player[]): void {
  const choice = select(others.map(({ name }) => [name, name]));
  const save = (): undefined => void showPlayerAs(page, player, choice.value);
  const label = fill(copy.mergeWith, { name: player.name });
  openForm(copy.merge, save, field(label, choice, copy.mergeHelp), submit(copy.merge));
}

async function leaveOut(page: Page, { name, chatNames }: Player): Promise<void> {
  const title = fill(copy.leaveOutTitle, { name });
  if (!(await confirmLoss(title, copy.leaveOutText, copy.leaveOut))) return;
  const message = fill(copy.playerLeftOut, { name });
  if (await changeWithUndo(page, message, (circle, now) => showAs(circle, chatNames, null, now)))
    await page.show('manage');
}

function chatNameRow({ change }: Page, { name }: Player, chatName: string): HTMLElement {
  const separate = (): Promise<unknown> =>
    change((circle, now) => keepApart(showAs(circle, [chatName], chatName, now), name, chatName));
  return listRow(
    nameText(chatName),
    null,
    chatName !== name && rowButton(copy.separate, chatName, separate),
  );
}

export function namesCard(page: Page, player: Player): Child {
  const { ledger, change } = page;
  const { name, chatNames } = player;
  if (!keepsScore(page)) return null;
  const whoAmI = (label: string): HTMLElement => button(label, () => askWhoIAm(page), 'small');
  if (name === UNNAMED)
    return card(copy.name, soft(fill(copy.whoHelp, { name })), buttons(whoAmI(copy.sayWho)));
  const others = ledger.players.filter((other) => other !== player && other.name !== UNNAMED);
  const markAsMe = async (): Promise<void> => {
    if (await change((circle, now) => setMe(circle, chatNames[0]!, now)))
      say(fill(copy.markedAsMe, { name }));
  };
  return card(
    copy.name,
    chatNames.length > 1
      ? [soft(copy.chatNames), pagedList(chatNames, 20, (one) => chatNameRow(page, player, one))]
      : chatNames[0] !== name && soft(fill(copy.chatName, { name: chatNames[0]! })),
    buttons(
      button(copy.rename, () => openRename(page, player), 'small'),
      others.length > 0 && button(copy.merge, () => openMerge(page, player, others), 'small'),
      name === ledger.me ? whoAmI(copy.notMe) : button(copy.thisIsMe, markAsMe, 'small'),
      button(copy.leaveOut, () => leaveOut(page, player), 'small danger'),
    ),
  );
}
