import { isOver, type Round } from '../../../core/round.ts';

export type Progress = 'new' | 'underWay' | 'done';

interface Listed {
  entry: { id: string; needsCompany?: boolean };
  progress: Progress;
}

export const progressOf = (round?: Round): Progress =>
  isOver(round) ? 'done' : round?.turns.length ? 'underWay' : 'new';

/** A game that needs company is among the day's only once it is done. */
export const isForToday = ({ entry, progress }: Listed): boolean =>
  !entry.needsCompany || progress === 'done';

/** The first untouched game after `gameId`, going round the shelf; failing that, an unfinished one. */
export function nextAfter<Game extends Listed>(games: Game[], gameId: string): Game | undefined {
  const at = games.findIndex(({ entry }) => entry.id === gameId);
  const others = [...games.slice(at + 1), ...games.slice(0, Math.max(at, 0))].filter(isForToday);
  const first = (wanted: Progress): Game | undefined =>
    others.find(({ progress }) => progress === wanted);
  return first('new') ?? first('underWay');
}
