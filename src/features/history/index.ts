import { href } from '../../core/address.ts';
import { figures } from '../../ui/controls.ts';
import { h, setChildren, type Child } from '../../ui/dom.ts';
import { formatNumber } from '../../ui/format.ts';
import type { ScreenContext } from '../../ui/screen.ts';
import { backupCard } from './backup-card.ts';
import copy from './copy/history.json';
import { readDevice } from './device.ts';
import { exportCard } from './export-card.ts';
import './history.css';
import { moveCard } from './move-card.ts';
import { pasteCard } from './paste-card.ts';
import type { Site } from './rules/history.ts';
import { takePage } from './take.ts';

export async function historyScreen(
  { root, signal, path: [part = '', code = ''], setHeading }: ScreenContext,
  site: Site,
  installCard: (signal: AbortSignal) => HTMLElement,
): Promise<void> {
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
    const { rounds, puzzles, circles } = await readDevice(site);
    setChildren(
      totals,
      figures([
        { label: copy.games, value: formatNumber(rounds.length) },
        { label: copy.puzzles, value: formatNumber(puzzles.length) },
        { label: copy.circles, value: formatNumber(circles.length) },
      ]),
    );
  }
  await count();
  const cards = [backupCard(site, signal, count), moveCard(site), pasteCard(), exportCard(site)];
  root.append(h('div', { class: 'page history' }, totals, cards));
}
