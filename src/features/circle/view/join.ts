import { brand } from 'virtual:brand';
import { settings } from '../../../store/settings.ts';
import { button, buttons, linkButton } from '../../../ui/button.ts';
import { card, field, figures, soft } from '../../../ui/controls.ts';
import { deadEnd } from '../../../ui/dead-end.ts';
import { h, type Child } from '../../../ui/dom.ts';
import { form, select, submit } from '../../../ui/form.ts';
import { formatNumber } from '../../../ui/format.ts';
import { listRow } from '../../../ui/table.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/circle-add.json';
import { games, type Controls, type Group } from '../group.ts';
import type { Capped } from '../reading/survey.ts';
import { setMe } from '../rules/changes.ts';
import type { Circle } from '../rules/circle.ts';
import { differences } from '../rules/differences.ts';
import { openLedger, type OwnRounds, type Player, type ScoredRound } from '../rules/ledger.ts';
import { countNew } from '../rules/preview.ts';
import { readCircleCode, receive } from '../rules/transfer.ts';
import { fold } from './findings.ts';
import { address, nameText } from './parts.ts';
import { isolated, listOf, roundText, scoreText, shortDay } from './phrases.ts';
import { saveAndOpen, startMove } from './undo.ts';

/** Asks which player this device belongs to, unless the circle knows. */
export function whichIsMe(
  circle: Circle | undefined,
  players: Player[],
): { el: Child; read(): string | null } {
  const options = players
    .slice(0, 200)
    .map(({ name, chatNames }): [string, string] => [chatNames[0]!, name]);
  const choice = select(
    [['', copy.noneOfThese], ...options],
    options.find(([, name]) => name === settings.get().name)?.[0],
  );
  const isOpen = !circle?.me && players.length > 0;
  return {
    el: isOpen && field(copy.whichIsYou, choice, copy.whichIsYouHelp),
    read: () => choice.value || null,
  };
}

const whole = <T>(items: T[]): Capped<T> => ({ count: items.length, first: items });

/** What merging does besides adding results. */
function changesOf(mine: Circle, merged: Circle, own?: OwnRounds): Child[] {
  const [before, after] = [openLedger(mine, games, own), openLedger(merged, games, own)];
  const { leftOut, renamed, removed, corrected, rulesChanged } = differences(before, after, merged);
  const row = ({ player, day }: ScoredRound, text: string): Node =>
    listRow(nameText(player), `${text} · ${shortDay(day)}`);
  const becomes = (from: string, to: string): string => fill(copy.becomes, { from, to });
  const notes = [
    leftOut.length > 0 && fill(copy.willLeaveOut, { players: listOf(leftOut, Infinity) }),
    rulesChanged && copy.newerRules,
    before.rounds.length > 0 && startMove(before.start, after.start),
  ];
  return [
    ...notes.map((note) => note && h('p', {}, note)),
    fold(copy.willRemove, whole(removed), (round) =>
      row(round, roundText(round.game, round.score)),
    ),
    fold(copy.willCorrect, whole(corrected), ([round, score]) =>
      row(round, becomes(roundText(round.game, round.score), scoreText(round.game, score))),
    ),
    fold(copy.willRename, whole(renamed), ([from, to]) =>
      listRow(becomes(isolated(from), isolated(to)), null),
    ),
  ].filter(Boolean);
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
    const update = (stored?: Circle): Circle =>
      setMe(receive(stored, theirs, Date.now()), stored?.me ?? me.read(), Date.now());
    void saveAndOpen(controls, theirs.id, update, changes.length > 0).then(
      (isSaved) => (accept.disabled = isSaved),
    );
  };
  const names = players.map(({ name }) => name);
  const changes = mine ? changesOf(mine, merged, group?.own) : [];
  return card(
    theirs.settings.name,
    h('p', {}, changes.length > 0 ? copy.invitedChanges : mine ? copy.invitedAgain : copy.invited),
    figures([
      { label: copy.players, value: formatNumber(players.length) },
      { label: copy.results, value: formatNumber(rounds.length) },
      ...(mine ? [{ label: copy.fresh, value: formatNumber(countNew(mine, merged)) }] : []),
    ]),
    soft(listOf(names, 12)),
    changes,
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
