import { href } from '../../core/address.ts';
import { linkButton } from '../../ui/button.ts';
import { figures } from '../../ui/controls.ts';
import { h, setChildren, type Child } from '../../ui/dom.ts';
import { formatNumber } from '../../ui/format.ts';
import type { ScreenContext } from '../../ui/screen.ts';
import { backupCard } from './backup-card.ts';
import { carryPage, type CarryOptions } from './carry/page.ts';
import copy from './copy/history.json';
import { readDevice } from './device.ts';
import { exportCard } from './export-card.ts';
import './history.css';
import { moveCard } from './move-card.ts';
import { pasteCard } from './paste-card.ts';
import type { Site } from './rules/history.ts';
import { stoneCard } from './stone-card.ts';
import { takePage } from './take.ts';

export async function historyScreen(
  context: ScreenContext,
  site: Site,
  installCard: (signal: AbortSignal) => HTMLElement,
  carry: CarryOptions,
): Promise<void> {
  const {
    root,
    signal,
    path: [part = '', code = ''],
    setHeading,
  } = context;
  if (part === 'carry') return carryPage(context, carry);
  setHeading(copy.title, copy.detail);
  if (part === 'take') return root.append(await takePage(code, site));
  // The install steps and the advice on keeping a streak each lead to just what they need.
  const only = new Map<string, () => Child>([
    ['move', () => moveCard(site)],
    ['paste', pasteCard],
    ['keep', () => [installCard(signal), backupCard(site, signal)]],
  ]).get(part);
  if (only) {
    const everything = h('a', { href: href('history') }, copy.everything);
    return root.append(h('div', { class: 'page history-part' }, only(), everything));
  }

  const totals = h('section', { class: 'card held', 'aria-label': copy.held });
  async function count(): Promise<void> {
    const { rounds, lists } = await readDevice(site);
    const held = site.lists
      .map(({ field, label }) => ({ label, n: lists[field]!.length }))
      .filter(({ n }) => n > 0);
    const counts = [{ label: copy.games, n: rounds.length }, ...held];
    setChildren(totals, figures(counts.map(({ label, n }) => ({ label, value: formatNumber(n) }))));
  }
  await count();
  const cards = [backupCard(site, signal, count), moveCard(site), pasteCard(), exportCard(site)];
  const carryCard = stoneCard(
    'carry',
    h('p', {}, copy.carryHelp),
    linkButton(copy.carryOpen, href('history', 'carry')),
  );
  carryCard.classList.add('wide');
  root.append(h('div', { class: 'page history' }, totals, carryCard, cards));
}
