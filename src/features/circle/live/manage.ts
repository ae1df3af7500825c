import { button, buttons, linkButton } from '../../../ui/button.ts';
import { card, soft } from '../../../ui/controls.ts';
import type { Child } from '../../../ui/dom.ts';
import { plural } from '../../../ui/format.ts';
import manageCopy from '../copy/circle-manage.json';
import copy from '../copy/online-circle.json';
import { keepsScore, type Page } from '../group.ts';
import { withRounds, type LiveCircle } from '../rules/live.ts';
import { forSending } from '../rules/transfer.ts';
import { circlesCard, importsCard, playersCard } from '../view/manage.ts';
import { address, columns } from '../view/parts.ts';
import { rulesCard } from '../view/rules-form.ts';
import { saveAsFile, sendCard, spreadsheetButtons } from '../view/send.ts';
import { goLiveCard } from './go-live.ts';
import { hoursCard } from './hours.ts';
import { inviteCard } from './invite.ts';
import { exitButton, membersCard } from './members.ts';
import { noticesCard } from './notices.ts';

const allCirclesCard = (page: Page): Child =>
  circlesCard(page, {
    detailOf(other) {
      const live = page.allLive.find(({ circle }) => circle === other);
      const wentLive = page.allLive.some(({ source }) => source === other.id);
      return live
        ? plural(copy.liveWith, live.members.length)
        : wentLive
          ? copy.earlierCopy
          : undefined;
    },
    actions: linkButton(copy.joinByPassword, address('live')),
    exit: page.live && exitButton(page, page.live),
  });

/** The file is of the circle that went live, so reading it in brings that one up to date. */
function copyCard(page: Page, { circle, rounds, source }: LiveCircle): Child {
  const save = (): void =>
    saveAsFile(forSending({ ...withRounds(circle, rounds), id: source }, null));
  return card(
    copy.keepCopy,
    soft(copy.keepCopyText),
    buttons(button(manageCopy.saveFile, save, 'small'), spreadsheetButtons(page)),
  );
}

export const manageOnDevice = (page: Page): Child => [
  goLiveCard(page),
  sendCard(page),
  columns(playersCard(page), importsCard(page)),
  rulesCard(page),
  allCirclesCard(page),
];

export const manageLive = (page: Page, live: LiveCircle): Child => [
  inviteCard(live),
  columns(membersCard(page, live), noticesCard(live)),
  keepsScore(page) && [
    hoursCard(live),
    columns(playersCard(page), importsCard(page)),
    rulesCard(page),
  ],
  copyCard(page, live),
  allCirclesCard(page),
];
