import type { Mark } from '../../../core/score.ts';
import { feedback } from '../../../ui/feedback.ts';
import { animate, motionIsOn, pause } from '../../../ui/motion.ts';
import { tilesOf } from './board.ts';

const TURN_MS = 400;

const edgeOn = (angle: number): string =>
  `perspective(360px) translateY(-9px) rotateY(${angle}deg)`;
const flat = (scale: number): string =>
  `perspective(360px) translateY(0) rotateY(0) scale(${scale})`;
const TURN: Keyframe[] = [
  { transform: flat(1), easing: 'ease-in' },
  { transform: edgeOn(90), offset: 0.4 },
  { transform: edgeOn(-90), offset: 0.4, easing: 'ease-out' },
  { transform: flat(1), offset: 0.78 },
  { transform: flat(0.94), offset: 0.87 },
  { transform: flat(1) },
];
/** When a turning tile is edge-on, and takes its colour. */
const EDGE_ON_MS = TURN_MS * 0.4;

const STAGGER_MS = 170;
/** A long row turns faster, so that its last tile starts no later than this. */
const LAST_START_MS = 7 * STAGGER_MS;
const WAVE_MS = 560;
const PITCHES = { set: 'high', near: 'middle', out: 'low' } as const;

function turnTile(tile: HTMLElement, delay: number): void {
  const timing = { duration: TURN_MS, delay };
  animate(tile, TURN, timing);
  const shadow = { opacity: [0, 1, 0, 0], offset: [0, 0.4, 0.78, 1] };
  animate(tile.parentElement!, shadow, { ...timing, pseudoElement: '::before' });
}

/**
 * Turns a row's tiles one after another, and calls `onTurned` with how many show their colour.
 * A guess that `waited` for the word lists is not kept waiting again: its first tile is edge-on.
 */
export async function revealRow(
  row: HTMLElement,
  marks: readonly Mark[],
  waited: boolean,
  onTurned: (count: number) => void,
): Promise<void> {
  if (!motionIsOn() || !row.isConnected) {
    return marks.forEach((mark, column) => setTimeout(feedback, column * 90, PITCHES[mark]));
  }
  const stagger = Math.min(STAGGER_MS, LAST_START_MS / (marks.length - 1));
  row.classList.add('turning');
  const turns = [...tilesOf(row)].map(async (tile, column) => {
    const delay = (waited ? -EDGE_ON_MS : 0) + column * stagger;
    // Each turn starts in a task of its own, to keep Enter's short.
    if (delay >= 0) await pause(delay);
    turnTile(tile, Math.min(delay, 0));
    if (delay >= 0) await pause(EDGE_ON_MS);
    if (row.isConnected) feedback(PITCHES[marks[column]!]);
    onTurned(column + 1);
  });
  await Promise.all(turns);
  await pause(TURN_MS - EDGE_ON_MS);
  row.classList.remove('turning');
}

/** A won row lifts in a wave. */
export async function liftRow(row: HTMLElement): Promise<void> {
  feedback('win');
  tilesOf(row).forEach((tile, column) => {
    const transform = ['none', 'translateY(-22%)', 'none'];
    animate(tile, { transform, easing: 'ease-in-out' }, { duration: 380, delay: column * 60 });
  });
  if (motionIsOn()) await pause(WAVE_MS);
}
