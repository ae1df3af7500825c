import { brand } from 'virtual:brand';
import { catalog } from '../../catalog.ts';
import { cleanText, NAME_LIMIT } from '../../core/names.ts';
import { takeInLooseState } from '../../games/word/loose-state.ts';
import type { MadePuzzle } from '../../games/word/rules/loose-state.ts';
import { madePuzzles, PUZZLES } from '../../games/word/saved-extras.ts';
import { allRounds, askToPersist, takeIn } from '../../store/history.ts';
import { store } from '../../store/index.ts';
import { player } from '../../store/player.ts';
import { defaultSettings, settings, type Settings } from '../../store/settings.ts';
import { today } from '../../ui/clock.ts';
import { circles, mergeCircles, type Circle } from '../circle/saved.ts';
import { planMerge, type MergePlan } from './merge-plan.ts';
import type { History, Site } from './rules/history.ts';
import { isSoundCircle, isSoundPuzzle, isSoundRound } from './rules/soundness.ts';

export const site: Site = { ...brand, games: catalog };

// With each game's check in place, the store sets a damaged round aside and a restore can mend it.
for (const { id, isSound } of catalog) store.rounds(id, isSound);

/** This device's history. It holds nothing that a restore would refuse, and no sample. */
export async function readDevice(): Promise<History> {
  await takeInLooseState();
  await store.refresh();
  const [rounds, puzzles, ownCircles] = await Promise.all([
    allRounds(),
    madePuzzles.list(),
    circles.list(),
  ]);
  const { name, createdAt } = player.get();
  const changed = Object.entries(settings.get()).filter(
    ([setting, value]) => value !== defaultSettings[setting as keyof Settings],
  );
  return {
    player: { name, createdAt },
    settings: Object.fromEntries(changed),
    rounds: rounds
      .filter((round) => isSoundRound(round, site))
      .filter(({ moves, status }) => moves.length > 0 || status !== 'playing'),
    puzzles: puzzles.filter(isSoundPuzzle),
    circles: ownCircles.filter(isSoundCircle),
  };
}

/** A read falls back on the latest few games when the database is away; a write rejects. */
export const isAllAtHand = (): Promise<boolean> =>
  takeIn([]).then(
    () => true,
    () => false,
  );

export async function planFor(theirs: History): Promise<MergePlan> {
  const name = cleanText(theirs.player.name, NAME_LIMIT, brand.language.code);
  const cleaned = { ...theirs, player: { ...theirs.player, name } };
  return planMerge(await readDevice(), cleaned, site, today());
}

/** Rejects, with nothing changed, when the browser will not store it. */
export async function carryOut(plan: MergePlan, { player: theirs }: History): Promise<void> {
  await takeIn(
    [...plan.added, ...plan.advanced],
    [
      ...plan.puzzles.map((puzzle) => ({
        collection: PUZZLES,
        id: puzzle.id,
        merge: (mine?: MadePuzzle) => mine ?? puzzle,
      })),
      ...plan.circles.map((circle) => ({
        collection: 'circle',
        id: circle.id,
        merge: (mine?: Circle) => mergeCircles(mine, circle),
      })),
    ],
  );
  const mine = player.get();
  const createdAt = Math.min(mine.createdAt, theirs.createdAt);
  player.set({ ...mine, name: mine.name || plan.name, createdAt });
  settings.change(plan.settings);
  void askToPersist();
}
