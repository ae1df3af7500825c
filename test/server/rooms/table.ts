import { decide } from '../../../src/server/rooms/rules/decide.ts';
import { applyEntry, isOpening, pictureOf, tallyOf } from '../../../src/server/rooms/rules/room.ts';
import { firstEntry } from '../../../src/server/rooms/rules/seating.ts';

/** A room with no server round it, on a clock of its own. A player's id is their name. */
export function tableFor(game, data, names, { paired = false } = {}) {
  let now = Date.UTC(2027, 0, 5);
  const players = names.map((name) => ({ id: name, name }));
  const log = [firstEntry(game, paired ? players : names[0], now)];
  let room = applyEntry(game, undefined, log[0]);
  const results = [];
  const faults = [];

  function run(...commands) {
    const seed = () => `seed ${log.length}`;
    const given = {
      game,
      data,
      now,
      instance: 'one',
      seed,
      onFault: (error) => faults.push(error),
    };
    const decision = decide(room, commands, given);
    room = decision.room;
    log.push(...JSON.parse(JSON.stringify(decision.entries)));
    results.push(...decision.results);
  }

  /** Gives the kind of the refusal, or null. */
  function act(by, act, round = room.lobby.round) {
    const n = (tallyOf(room, by).receipts.done.sender ?? 0) + 1;
    run({ kind: 'message', by, message: { sender: 'sender', n, round, act } });
    return tallyOf(room, by).receipts.refused.find((refusal) => refusal.n === n)?.why.kind ?? null;
  }

  const join = (name) => run({ kind: 'join', player: { id: name, name }, recent: [] });
  for (const by of names) {
    if (paired) run({ kind: 'here', by });
    else join(by);
  }

  return {
    run,
    act,
    join,
    results,
    faults,
    get room() {
      return room;
    },
    move: (by, move) => act(by, { kind: 'move', move }),
    leave: (by) => run({ kind: 'leave', by }),
    away: (by) => run({ kind: 'away', by, via: 'one' }),
    wait(seconds) {
      now += 1000 * seconds;
      run({ kind: 'look' });
    },
    view: (by) => pictureOf(game, room, by).view,
    /** All that a player would be sent. */
    told: (by) => JSON.stringify(pictureOf(game, room, by)),
    replayed: () =>
      log
        .slice(log.findLastIndex(isOpening))
        .reduce((room, entry) => applyEntry(game, room, entry), undefined),
  };
}
