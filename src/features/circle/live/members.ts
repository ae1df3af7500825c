import { button } from '../../../ui/button.ts';
import { card, soft } from '../../../ui/controls.ts';
import type { Child } from '../../../ui/dom.ts';
import { say } from '../../../ui/messages.ts';
import { askFirst, askWhich } from '../../../ui/sheet.ts';
import { listRow } from '../../../ui/table.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/online-circle.json';
import { keepsScore, type Page } from '../group.ts';
import type { LiveCircle } from '../rules/live.ts';
import { confirmLoss } from '../view/forms.ts';
import { nameText, rowButton } from '../view/parts.ts';
import { askWhoIAm } from '../view/questions.ts';
import { pagedList } from '../view/tables.ts';
import { ask } from './requests.ts';
import { shownName } from './today.ts';

async function decideOn(live: LiveCircle, player: string, name: string): Promise<void> {
  const way = await askWhich(name, copy.memberText, {
    handOver: [copy.handOver, ''],
    remove: [copy.remove, 'danger'],
  });
  const named = (text: string): string => fill(text, { name });
  if (way === 'remove') {
    const isSure = await confirmLoss(named(copy.removeTitle), copy.removeText, copy.remove);
    if (isSure && (await ask(live, 'DELETE', `/members/${player}`))) say(named(copy.removed));
  } else if (way === 'handOver') {
    const title = named(copy.handOverTitle);
    const isSure = await askFirst({ title, text: copy.handOverText, action: copy.handOver });
    if (isSure && (await ask(live, 'PUT', '/owner', { player }))) say(named(copy.handedOver));
  }
}

export function membersCard(page: Page, live: LiveCircle): Child {
  const row = ({ id, name: filed }: LiveCircle['members'][0]): Node => {
    const name = shownName(live, filed);
    const control =
      id === live.viewer
        ? button(copy.changeName, () => askWhoIAm(page), 'small')
        : keepsScore(page) && rowButton(copy.options, name, () => decideOn(live, id, name));
    return listRow(nameText(name), id === live.owner && copy.owner, control);
  };
  return card(
    copy.members,
    pagedList(live.members, 12, row),
    !keepsScore(page) && soft(copy.ownerDoes),
  );
}

/** An owner can only delete the circle, or hand it over first. */
export function exitButton({ show, circle }: Page, live: LiveCircle): Child {
  const [label, title, text, path] = keepsScore({ live })
    ? [copy.delete, copy.deleteTitle, copy.deleteText, '']
    : [copy.leave, copy.leaveTitle, copy.leaveText, `/members/${live.viewer}`];
  const exit = async (): Promise<void> => {
    const isSure = await confirmLoss(fill(title, { name: circle.settings.name }), text, label);
    if (isSure && (await ask(live, 'DELETE', path))) await show();
  };
  return button(label, exit, 'danger');
}
