import { href } from '../../../core/address.ts';
import { nameForm } from '../../../host/name-form.ts';
import { ensureNamed, finishLeaving, turnOnSync } from '../../../online/account.ts';
import { api, explain } from '../../../online/api.ts';
import { signedIn } from '../../../online/signed-in.ts';
import { syncState, watchSyncState } from '../../../online/sync-state.ts';
import { button, buttons, linkButton } from '../../../ui/button.ts';
import { onNewDay, onWake, today } from '../../../ui/clock.ts';
import { card, soft } from '../../../ui/controls.ts';
import { h, setChildren, type Child } from '../../../ui/dom.ts';
import { formatNumber } from '../../../ui/format.ts';
import { say, warn } from '../../../ui/messages.ts';
import { openSheet } from '../../../ui/sheet.ts';
import statsCopy from '../stats/copy/stats.json';
import copy from './copy/online-boards.json';
import type { DailyBoard, WeekFigures } from './rules/answers.ts';
import { standingsTable } from './standings.ts';

const ONE_PLACE = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

const weekCells = ({ wins, guesses }: WeekFigures): Child[] => [
  wins,
  wins ? formatNumber(guesses / wins, ONE_PLACE) : '–',
];

function weekTable(board: DailyBoard): Child {
  const isUnplaced = board.hasJoined && !board.rows.some(({ isMe }) => isMe);
  return [
    board.rows.length > 0
      ? standingsTable(board, [statsCopy.wins, statsCopy.average], weekCells)
      : !isUnplaced && h('p', {}, copy.nobodyYet),
    isUnplaced && h('p', {}, copy.notPlaced),
  ];
}

function join(): Promise<void> {
  async function joinAs(name: string): Promise<undefined> {
    await ensureNamed(name);
    if (await turnOnSync()) {
      await api('PUT', '/board/me');
      say(copy.joined);
    }
    sheet.close();
  }
  const sheet = openSheet(
    copy.join,
    h('p', {}, copy.joinText),
    nameForm(copy.joinAction, (name) => joinAs(name).catch(explain)),
  );
  const input = sheet.el.querySelector('input')!;
  input.value = signedIn.peek()?.name || input.value;
  return sheet.closed;
}

const leave = (): Promise<void> =>
  api('DELETE', '/board/me').then(
    () => say(copy.left),
    (error: unknown) => warn(explain(error)),
  );

function weekCard(signal: AbortSignal): HTMLElement {
  const table = h('div', { class: 'stack', 'aria-busy': 'true' });
  let board: DailyBoard | undefined;
  let latest = 0;
  // One button throughout, so that it keeps the focus.
  const action = button('', act, '', { hidden: true });

  async function act(): Promise<void> {
    if (board) await (board.hasJoined ? leave() : join());
    await refresh();
  }

  async function refresh(): Promise<void> {
    const asked = (latest += 1);
    const answer = await finishLeaving()
      .then(() => api<DailyBoard>('GET', `/board?day=${today()}`))
      .catch(explain);
    if (asked !== latest) return;
    board = typeof answer === 'string' ? undefined : answer;
    setChildren(table, board ? weekTable(board) : h('p', {}, answer as string));
    table.ariaBusy = null;
    action.textContent = board ? (board.hasJoined ? copy.leave : copy.join) : copy.retry;
    action.hidden = false;
  }

  watchSyncState(() => syncState() === 'synced' && refresh(), signal);
  onNewDay(refresh, signal);
  onWake(refresh, signal);
  void refresh();
  return card(statsCopy.leaderboard, table, soft(copy.onTrust), action);
}

/** What Stats shows in place of the sample leaderboard. It never waits for the server. */
export const boardCards = (signal: AbortSignal): Child => [
  weekCard(signal),
  card(
    copy.ranked,
    h('p', {}, copy.rankedText),
    buttons(
      linkButton(copy.playRanked, href('ranked'), 'primary'),
      linkButton(copy.standings, href('ranked', 'standings')),
    ),
  ),
];
