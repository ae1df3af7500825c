import { brand } from 'virtual:brand';
import { sameJson } from '../../core/json.ts';
import { api, ApiError, explain } from '../../online/api.ts';
import { signedIn } from '../../online/signed-in.ts';
import { syncSettled } from '../../online/sync-state.ts';
import { onWake } from '../../ui/clock.ts';
import { card, field, soft } from '../../ui/controls.ts';
import { h, setChildren, type Child } from '../../ui/dom.ts';
import { errorLine, form, select, submit } from '../../ui/form.ts';
import { formatDay, formatNumber } from '../../ui/format.ts';
import { say } from '../../ui/messages.ts';
import { listRow } from '../../ui/table.ts';
import { fill } from '../../ui/text.ts';
import copy from './copy/online-book.json';
import { STAKE, type Book, type Wager } from './rules/book.ts';
import { ledger } from './saved.ts';

const WAGERS_SHOWN = 5;

const oddsText = (tenths: number): string =>
  formatNumber(tenths / 10, { minimumFractionDigits: 1 });
const dayText = (day: string): string =>
  formatDay(day, { weekday: 'long', day: 'numeric', month: 'short' });

function wagerRow({ line: { cost, settled }, on, pick, tenths }: Wager): HTMLElement {
  const outcome = !settled
    ? copy.open
    : settled.payout > 0
      ? fill(copy.paid, { n: settled.payout })
      : copy.lost;
  const what = fill(copy.wager, { n: cost, name: pick ?? copy.gone, odds: oddsText(tenths) });
  return listRow(what, dayText(on), h('b', {}, outcome));
}

function wagerForm(
  { id, on, runners }: Book['circles'][number],
  refresh: () => Promise<void>,
): Child {
  const pick = select(
    runners.map(({ player, name, tenths }) => [
      player,
      fill(copy.runner, { name, odds: oddsText(tenths) }),
    ]),
  );
  const stake = h('input', { inputmode: 'numeric', value: 10 });
  const error = errorLine();
  async function place(): Promise<void> {
    const n = /^\d+$/.test(stake.value.trim()) ? Number(stake.value) : NaN;
    error.textContent = n >= STAKE.least && n <= STAKE.most ? '' : fill(copy.stakeHelp, STAKE);
    if (error.textContent) return;
    try {
      // The server counts the pebbles from what has been synced.
      await syncSettled();
      await api('PUT', `/circles/${id}/wager`, { on, pick: pick.value, stake: n });
      say(copy.placed);
      await refresh();
    } catch (failure) {
      error.textContent = explain(failure, copy);
    }
  }
  const fields = h(
    'div',
    { class: 'shop-wager' },
    field(copy.pick, pick),
    field(copy.stake, stake),
  );
  return [
    soft(fill(copy.about, { day: dayText(on) })),
    form(place, fields, error, submit(copy.place)),
  ];
}

/** The Book of each live circle. Its wagers are copied into the ledger, which syncs and is backed up. */
export function bookCards(signal: AbortSignal): Child {
  if (!FEATURES.circle || brand.familySafe) return null;
  const el = h('div', { class: 'stack', hidden: true });
  let shown: Book | undefined;

  function cardOf(circle: Book['circles'][number], wagers: Wager[]): HTMLElement {
    const hasWager = wagers.some(({ on }) => on === circle.on);
    const offer = hasWager
      ? soft(copy.onePerDay)
      : circle.isClosed
        ? soft(copy.bookClosed)
        : wagerForm(circle, refresh);
    const rows = wagers.slice(0, WAGERS_SHOWN).map(wagerRow);
    return card(
      fill(copy.book, { name: circle.name }),
      offer,
      rows.length > 0 && h('ul', { class: 'rows' }, rows),
    );
  }

  async function refresh(): Promise<void> {
    if (!(await signedIn.read())) return;
    const book = await api<Book>('GET', '/book').catch((error) => {
      if (!(error instanceof ApiError)) throw error;
    });
    if (!book || sameJson(book, shown)) return;
    shown = book;
    const kept = new Map((await ledger.list()).map((line) => [line.id, line]));
    for (const { line } of book.wagers)
      if (!sameJson(kept.get(line.id), line)) void ledger.save(line.id, line);
    el.hidden = book.circles.length === 0;
    setChildren(
      el,
      book.circles.map((each) =>
        cardOf(
          each,
          book.wagers.filter(({ circle }) => circle === each.id),
        ),
      ),
    );
  }

  onWake(refresh, signal);
  void refresh();
  return el;
}
