import titles from '../../host/copy/titles.json';
import { flairTag } from '../../host/flair.ts';
import '../../host/looks.css';
import { randomId } from '../../store/player.ts';
import { settings } from '../../store/settings.ts';
import { button } from '../../ui/button.ts';
import { today } from '../../ui/clock.ts';
import { card, soft, tag } from '../../ui/controls.ts';
import { h, setChildren, type Child } from '../../ui/dom.ts';
import { feedback } from '../../ui/feedback.ts';
import { formatNumber, plural } from '../../ui/format.ts';
import { say, warn } from '../../ui/messages.ts';
import { pop } from '../../ui/motion.ts';
import type { Screen } from '../../ui/screen.ts';
import { askFirst } from '../../ui/sheet.ts';
import { fill } from '../../ui/text.ts';
import copy from './copy/shop.json';
import { goodOf, ITEMS, KINDS, PRESTIGE_AFTER, type Item } from './rules/goods.ts';
import { countOf, EARNED, stampAfter, whyNotBuy, type Purse } from './rules/ledger.ts';
import { ledger, readPurse, watchPurse, wearOnlyWhatIsPaid } from './saved.ts';
import './shop.css';

const nameOf = (item: string): string => ({ ...copy, ...titles })[item as Item] ?? item;

/** Five stones square: `c` is a corner, `b` the border and `o` its every other stone. */
const FRAME = 'cobocoxxxobxxxboxxxocoboc';

function sample(item: Item): Child {
  const { kind } = goodOf(item);
  if (kind === 'title' || kind === 'star') return null;
  const stones =
    kind === 'tiles'
      ? ['set', 'near', 'out'].map((state) =>
          h('i', { class: 'stone', 'data-state': state, 'data-sample': item }),
        )
      : [...FRAME].map((stone) => h('i', { 'data-stone': stone }));
  return h('div', { class: `shop-${kind}`, 'data-border': kind === 'border' && item }, stones);
}

function refusalOf(purse: Purse, item: Item): string | undefined {
  const why = whyNotBuy(purse, item);
  return why && fill(copy[why], { n: goodOf(item).price - purse.balance, others: PRESTIGE_AFTER });
}

async function buy(item: Item): Promise<void> {
  const { kind, price: cost } = goodOf(item);
  const name = nameOf(item);
  const early = refusalOf(await readPurse(), item);
  if (early) return warn(early);
  const text = fill(copy.buyText, { price: plural(copy.pebbles, cost) });
  if (!(await askFirst({ title: fill(copy.buyTitle, { name }), text, action: copy.buy }))) return;
  // Another tab or device may have spent it while the question was open.
  const purse = await readPurse();
  const late = refusalOf(purse, item);
  if (late) return warn(late);
  const id = randomId();
  await ledger.save(id, { id, item, cost, ...stampAfter(purse, today(), Date.now()) });
  if (kind !== 'star') settings.change({ [kind]: item });
  feedback('win');
  say(fill(copy.bought, { name }));
}

function shelfItem(purse: Purse, item: Item): HTMLElement {
  const { kind, price, isPrestige } = goodOf(item);
  const why = whyNotBuy(purse, item);
  const isWorn = settings.get()[kind as 'title'] === item;
  const label = why !== 'owned' ? plural(copy.pebbles, price) : isWorn ? copy.takeOff : copy.wear;
  const act = (): unknown =>
    why === 'owned' ? settings.change({ [kind]: isWorn ? '' : item }) : buy(item);
  return h(
    'li',
    { class: isWorn && 'is-worn', 'data-item': item },
    sample(item),
    h('p', {}, h('b', {}, nameOf(item)), isPrestige && [' ', tag(copy.prestige)]),
    button(label, act, why ? 'small' : 'small primary', {
      'aria-label': `${nameOf(item)}: ${label}`,
    }),
  );
}

const goods = (purse: Purse, kind: string): HTMLElement =>
  h(
    'ul',
    { class: 'shop-goods' },
    ITEMS.filter((item) => goodOf(item).kind === kind).map((item) => shelfItem(purse, item)),
  );

function shelves(purse: Purse): Child {
  const { name, title, stars } = settings.get();
  const unpaid = purse.unpaid
    .filter(({ item }) => countOf(purse, item!) === 0)
    .map(({ item }) => nameOf(item!));
  const me = h('p', {}, h('b', {}, h('bdi', {}, name || copy.you)), flairTag(title, stars));
  return [
    unpaid.length > 0 &&
      h('p', { class: 'card' }, fill(copy.unpaid, { list: [...new Set(unpaid)].join(', ') })),
    KINDS.map((kind) =>
      card(copy[kind], soft(copy[`${kind}About`]), kind === 'title' && me, goods(purse, kind)),
    ),
    card(copy.stars, soft(copy.starsAbout), goods(purse, 'star')),
  ];
}

const screen: Screen = async ({ root, signal, setHeading }) => {
  setHeading(copy.shop, copy.looksOnly);
  const balance = h('b', { 'data-balance': true });
  const shown = h('div', { class: 'stack' });
  let draws = 0;

  async function draw(): Promise<void> {
    const mine = ++draws;
    const purse = await readPurse();
    if (mine !== draws || signal.aborted) return;
    wearOnlyWhatIsPaid(purse);
    const focused = document.activeElement?.closest<HTMLElement>('[data-item]')?.dataset.item;
    const figure = formatNumber(purse.balance);
    if (balance.textContent && balance.textContent !== figure) pop(balance);
    balance.textContent = figure;
    setChildren(shown, shelves(purse));
    shown.querySelector<HTMLElement>(`[data-item="${focused}"] button`)?.focus();
  }

  watchPurse(draw, signal);
  settings.watch(draw, signal);
  await draw();
  const head = h(
    'div',
    { class: 'shop-purse' },
    h('p', {}, balance, ` ${copy.balance}`),
    soft(fill(copy.earning, EARNED)),
  );
  const book = SITE.isOnline && (await import('./book.ts')).bookCards(signal);
  root.append(h('div', { class: 'page shop' }, head, book, shown));
};

export default screen;
