import { sameJson } from '../../../core/json.ts';
import type { Circle, Score, Settings } from './circle.ts';
import { nameResolver, scoreKey } from './keys.ts';
import type { Ledger, ScoredRound } from './ledger.ts';

/** What a change does to the results and names that a circle already shows. */
export interface Differences {
  leftOut: string[];
  renamed: [from: string, to: string][];
  removed: ScoredRound[];
  corrected: [from: ScoredRound, to: Score][];
  rulesChanged: boolean;
}

export function differences(before: Ledger, after: Ledger, changed: Circle): Differences {
  const shownAs = nameResolver(changed);
  const keyOf = (player: string | null, { day, game }: ScoredRound): string =>
    `${day} ${game.id} ${player}`;
  const now = new Map(after.rounds.map((round) => [keyOf(round.player, round), round]));
  const [leftOut, renamed] = [new Set<string>(), new Map<string, [string, string]>()];
  const [removed, corrected]: [Differences['removed'], Differences['corrected']] = [[], []];
  for (const round of before.rounds) {
    const player = shownAs(round.chatName);
    const next = now.get(keyOf(player, round));
    if (player === null) leftOut.add(round.player);
    else if (!next) removed.push(round);
    else if (scoreKey(next.score) !== scoreKey(round.score)) corrected.push([round, next.score]);
    if (player && player !== round.player) renamed.set(round.chatName, [round.player, player]);
  }
  const rulesOf = ({ settings }: Ledger): Settings => ({ ...settings, at: 0 });
  const rulesChanged = !sameJson(rulesOf(before), rulesOf(after));
  return {
    leftOut: [...leftOut],
    renamed: [...renamed.values()],
    removed,
    corrected,
    rulesChanged,
  };
}
