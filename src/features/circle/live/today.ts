import { addressOf, isOpen } from '../../../core/catalog-entry.ts';
import { turnOnSync } from '../../../online/account.ts';
import { signedIn } from '../../../online/signed-in.ts';
import { button, buttons, linkButton } from '../../../ui/button.ts';
import { soft } from '../../../ui/controls.ts';
import { h, type Child } from '../../../ui/dom.ts';
import { warn } from '../../../ui/messages.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/online-circle.json';
import { catalog, type Page } from '../group.ts';
import { nameResolver } from '../rules/keys.ts';
import { PHASES, type LiveCircle } from '../rules/live.ts';
import { address, nameText, panel, question } from '../view/parts.ts';
import { listOf } from '../view/phrases.ts';
import { deviceZone, hourText, zoneText } from './hours.ts';
import { reasonFor } from './requests.ts';

/** A member's name as the table has it. */
export const shownName = ({ circle }: LiveCircle, name: string): string =>
  nameResolver(circle)(name) ?? name;

function phases({ phase, hours: { playFrom, resultsFrom } }: LiveCircle): HTMLElement {
  const starts = [0, playFrom, resultsFrom];
  return h(
    'ol',
    { class: 'live-phases' },
    PHASES.map((one, index) =>
      h(
        'li',
        { 'aria-current': one === phase && 'step' },
        h('b', {}, copy[one]),
        ' ',
        hourText(starts[index]!),
      ),
    ),
  );
}

const turnout = (live: LiveCircle): HTMLElement =>
  h(
    'ul',
    { class: 'live-turnout' },
    live.members.map(({ name, played }) =>
      h(
        'li',
        { class: played.length > 0 && 'has-played' },
        nameText(shownName(live, name)),
        h('span', { class: 'sr-only' }, `: ${played.length > 0 ? copy.hasPlayed : copy.notPlayed}`),
      ),
    ),
  );

const syncQuestion = (): HTMLElement =>
  question(
    copy.syncIsOff,
    button(
      copy.turnOnSync,
      () => turnOnSync().catch((error) => warn(reasonFor(error))),
      'small primary',
    ),
  );

/** The phase, who has played, and what this member must do to see more. */
export function todayCard({ ledger }: Page, live: LiveCircle, linksToDay: boolean): Child {
  const { members, viewer, phase, hours, today } = live;
  const mine = members.find(({ id }) => id === viewer)!.played;
  const done = members.filter(({ played }) => played.length > 0);
  const toPlay = catalog.filter(
    (game) => isOpen(game, today) && ![...mine, ...ledger.settings.off].includes(game.id),
  );
  const hidden = toPlay.filter(({ id }) => done.some(({ played }) => played.includes(id)));
  const offered = hidden.length === 0 && mine.length === 0 ? toPlay.slice(0, 1) : hidden;
  const values = {
    play: hourText(hours.playFrom),
    results: hourText(hours.resultsFrom),
    games: listOf(hidden.map(({ title }) => title)),
  };
  const resultsText =
    hidden.length > 0 ? copy.playToSee : done.length > 0 ? copy.resultsText : copy.nobodyYet;
  const text = { quiet: copy.quietText, play: copy.playText, results: resultsText }[phase];
  const actions = [
    ...offered.map((game) =>
      linkButton(
        fill(copy.playGame, { game: game.title }),
        addressOf(game),
        mine.length > 0 ? 'small' : 'small primary',
      ),
    ),
    linksToDay &&
      phase === 'results' &&
      mine.length > 0 &&
      linkButton(copy.seeToday, address('day'), 'small'),
    members.length === 1 && linkButton(copy.inviteOthers, address('manage'), 'small'),
  ].filter(Boolean);
  return [
    signedIn.peek()?.syncs === false && syncQuestion(),
    panel(
      'live-today',
      h('h2', {}, fill(copy.turnout, { n: done.length, of: members.length })),
      phases(live),
      turnout(live),
      soft(
        fill(text, values),
        hours.zone !== deviceZone() && ` ${fill(copy.inZone, { zone: zoneText(hours.zone) })}`,
      ),
      actions.length > 0 && buttons(actions),
    ),
  ];
}
