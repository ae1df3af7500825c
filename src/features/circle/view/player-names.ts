import { button, buttons } from '../../../ui/button.ts';
import { card, field, soft } from '../../../ui/controls.ts';
import { h, type Child } from '../../../ui/dom.ts';
import { errorLine, form, select, submit } from '../../../ui/form.ts';
import { say } from '../../../ui/messages.ts';
import { askFirst, openSheet } from '../../../ui/sheet.ts';
import { listRow } from '../../../ui/table.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/circle-players.json';
import { UNNAMED, type Desk } from '../group.ts';
import { showAs } from '../rules/changes.ts';
import { NAME_LIMIT, tidyName } from '../rules/chat/names.ts';
import type { Player } from '../rules/ledger.ts';
import { pairKey } from '../rules/same-person.ts';
import { playerPath } from './parts.ts';
import { askWhoIAm } from './questions.ts';

async function showPlayerAs(desk: Desk, { name, chatNames }: Player, to: string): Promise<void> {
  const isMerge = to !== name && desk.ledger.players.some((other) => other.name === to);
  await desk.change((circle, now) => showAs(circle, chatNames, to, now));
  await desk.show(playerPath(to));
  say(fill(isMerge ? copy.merged : copy.renamed, { name, to }));
}

function openRename(desk: Desk, player: Player): void {
  const input = h('input', { value: player.name, maxlength: NAME_LIMIT, autocomplete: 'off' });
  const error = errorLine();
  const save = (): void => {
    const to = tidyName(input.value);
    if (to === null) return void (error.textContent = copy.needsName);
    sheet.close();
    void showPlayerAs(desk, player, to);
  };
  const sheet = openSheet(
    copy.rename,
    form(save, field(copy.name, input, copy.renameHelp), error, submit(copy.save)),
  );
  input.select();
}

function openMerge(desk: Desk, player: Player, others: Player[]): void {
  const choice = select(others.map(({ name }) => [name, name]));
  const save = (): void => {
    sheet.close();
    void showPlayerAs(desk, player, choice.value);
  };
  const label = fill(copy.mergeWith, { name: player.name });
  const sheet = openSheet(
    copy.merge,
    form(save, field(label, choice, copy.mergeHelp), submit(copy.merge)),
  );
}

async function leaveOut({ change, show }: Desk, { name, chatNames }: Player): Promise<void> {
  const title = fill(copy.leaveOutTitle, { name });
  if (!(await askFirst({ title, text: copy.leaveOutText, action: copy.leaveOut, dangerous: true })))
    return;
  await change((circle, now) => showAs(circle, chatNames, null, now));
  await show('manage');
}

function chatNameRow({ change }: Desk, { name }: Player, chatName: string): HTMLElement {
  const separate = (): Promise<void> =>
    change((circle, now) => ({
      ...showAs(circle, [chatName], chatName, now),
      apart: [...circle.apart, pairKey(name, chatName)],
    }));
  const label = { 'aria-label': `${copy.separate}: ${chatName}` };
  return listRow(
    h('bdi', {}, chatName),
    null,
    chatName !== name && button(copy.separate, separate, 'small', label),
  );
}

export function namesCard(desk: Desk, player: Player): Child {
  const { ledger, change } = desk;
  const { name, chatNames } = player;
  const whoAmI = (label: string): HTMLElement => button(label, () => askWhoIAm(desk), 'small');
  if (name === UNNAMED)
    return card(copy.name, soft(fill(copy.whoHelp, { name })), buttons(whoAmI(copy.sayWho)));
  const others = ledger.players.filter((other) => other !== player && other.name !== UNNAMED);
  const markAsMe = async (): Promise<void> => {
    await change((circle) => ({ ...circle, me: chatNames[0]! }));
    say(fill(copy.markedAsMe, { name }));
  };
  return card(
    copy.name,
    chatNames.length > 1
      ? [
          soft(copy.chatNames),
          h(
            'ul',
            { class: 'rows' },
            chatNames.map((one) => chatNameRow(desk, player, one)),
          ),
        ]
      : chatNames[0] !== name && soft(fill(copy.chatName, { name: chatNames[0]! })),
    buttons(
      button(copy.rename, () => openRename(desk, player), 'small'),
      others.length > 0 && button(copy.merge, () => openMerge(desk, player, others), 'small'),
      name === ledger.me ? whoAmI(copy.notMe) : button(copy.thisIsMe, markAsMe, 'small'),
      button(copy.leaveOut, () => leaveOut(desk, player), 'small danger'),
    ),
  );
}
