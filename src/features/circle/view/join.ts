import { brand } from 'virtual:brand';
import { settings } from '../../../store/settings.ts';
import { button, buttons, linkButton } from '../../../ui/button.ts';
import { card, field, figures, soft } from '../../../ui/controls.ts';
import { deadEnd } from '../../../ui/dead-end.ts';
import { h, type Child } from '../../../ui/dom.ts';
import { form, select, submit } from '../../../ui/form.ts';
import { formatNumber } from '../../../ui/format.ts';
import copy from '../copy/circle-add.json';
import { games, type Controls, type Group } from '../group.ts';
import type { Circle } from '../rules/circle.ts';
import { openLedger, type Player } from '../rules/ledger.ts';
import { readCircleCode, receive } from '../rules/transfer.ts';
import { address } from './parts.ts';
import { listOf } from './phrases.ts';
import { saveAndOpen } from './save-and-open.ts';

/** Asks which player this device belongs to, unless the circle knows. */
export function whichIsMe(
  circle: Circle | undefined,
  players: Player[],
): { el: Child; read(): string | null } {
  const options = players
    .slice(0, 200)
    .map(({ name, chatNames }): [string, string] => [chatNames[0]!, name]);
  const choice = select([['', copy.noneOfThese], ...options], settings.get().name);
  const isOpen = !circle?.me && players.length > 0;
  return {
    el: isOpen && field(copy.whichIsYou, choice, copy.whichIsYouHelp),
    read: () => choice.value || null,
  };
}

/** Shows what a circle that was sent holds, before anything is stored. */
export function invitation(controls: Controls, group: Group | null, theirs: Circle): HTMLElement {
  const mine = [group?.circle, ...(group?.others ?? [])].find((one) => one?.id === theirs.id);
  const merged = receive(mine, theirs, Date.now());
  const { players, rounds } = openLedger(merged, games);
  const me = whichIsMe(mine, players);
  const accept = submit(mine ? copy.mergeCircle : copy.joinCircle);
  const join = (): void => {
    accept.disabled = true;
    void saveAndOpen(controls, theirs.id, (stored) => ({
      ...receive(stored, theirs, Date.now()),
      me: stored?.me ?? me.read(),
    }));
  };
  const names = players.map(({ name }) => name);
  const countIn = (circle?: Circle): number =>
    circle ? circle.entries.length + circle.edits.length : 0;
  return card(
    theirs.settings.name,
    h('p', {}, mine ? copy.invitedAgain : copy.invited),
    figures([
      { label: copy.players, value: formatNumber(players.length) },
      { label: copy.results, value: formatNumber(rounds.length) },
      ...(mine
        ? [{ label: copy.fresh, value: formatNumber(countIn(merged) - countIn(mine)) }]
        : []),
    ]),
    soft(listOf(names, 12)),
    mine && merged.settings !== mine.settings && soft(copy.newerRules),
    form(
      join,
      me.el,
      buttons(
        accept,
        button(copy.cancel, () => controls.show()),
      ),
    ),
  );
}

export function joinView(controls: Controls, group: Group | null, code: string): Child {
  const sent = readCircleCode(code, brand.id);
  if ('circle' in sent) return invitation(controls, group, sent.circle);
  return deadEnd(copy[sent.fault], linkButton(copy.back, address()));
}
