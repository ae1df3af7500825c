import { games as brandGames } from 'virtual:brand';
import type { RoomGame } from '../../core/room-game.ts';
import { ringRoom } from '../../games/ring/rules/room-game.ts';
import { roomRules, type RoomData } from '../../games/sidetrack/rules/room-game.ts';
import { liveData } from '../../games/spellbound/live/data.ts';
import { liveRules } from '../../games/spellbound/rules/live.ts';
import { raceData } from '../../games/word/race/data.ts';
import { raceRules } from '../../games/word/race/rules/race.ts';
import { roomRings } from '../ring/bank.ts';
import type { HostedGame } from './engine.ts';

/** A game's data is made when its first room needs it. */
function host<Data>(
  rules: RoomGame<unknown, unknown, unknown, Data>,
  load: () => Data,
): HostedGame {
  let data: Data | undefined;
  return { rules, data: () => (data ??= load()) };
}

/** The games that rooms can play: the race, and those of the shelf that the brand has. */
export function hostedGames(hops?: RoomData): Map<string, HostedGame> {
  const shelf = [
    host(liveRules, liveData),
    host(ringRoom, () => roomRings),
    host(roomRules, () => hops!),
  ];
  const games = [
    host(raceRules, raceData),
    ...shelf.filter(({ rules }) => brandGames.includes(rules.id)),
  ];
  return new Map(games.map((game) => [game.rules.id, game]));
}
