import { figures } from '../../ui/controls.ts';
import { h, setChildren, type Child } from '../../ui/dom.ts';
import type { ScreenContext } from '../../ui/screen.ts';
import { formatNumber } from '../../ui/format.ts';
import { installCard } from '../settings/install.ts';
import { backupCard } from './backup-card.ts';
import copy from './copy/history.json';
import { readDevice } from './device.ts';
import { exportCard } from './export-card.ts';
import './history.css';
import { moveCard } from './move-card.ts';
import { pasteCard } from './paste-card.ts';
import { takePage } from './take.ts';

/** The install steps and the advice on keeping a streak each lead to just what they need. */
const PARTS = new Map<string, (signal: AbortSignal) => Child>([
  ['move', moveCard],
  ['paste', pasteCard],
  ['keep', (signal) => [installCard(signal), backupCard(signal)]],
]);

export default async function historyScreen(context: ScreenContext): Promise<void> {
  const { root, signal, param, setHeading } = context;
  const [, part = '', code = ''] = /^([^/]*)\/?(.*)/.exec(param)!;
  setHeading(copy.title, copy.detail);
  if (part === 'take') return root.append(await takePage(code));
  const only = PARTS.get(part);
  if (only) {
    const everything = h('a', { href: '#/history' }, copy.everything);
    return root.append(h('div', { class: 'page history-part' }, only(signal), everything));
  }

  const totals = h('section', { class: 'card held', 'aria-label': copy.held });
  async function count(): Promise<void> {
    const { rounds, puzzles, circles } = await readDevice();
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
  const cards = [backupCard(signal, count), moveCard(), pasteCard(), exportCard()];
  root.append(h('div', { class: 'page history' }, totals, cards));
}
