import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../../../src/core/random.ts';
import { openLink } from '../../../src/features/rooms/link.ts';

/** One way of a connection that drops, delays and repeats what it is given. */
function badWay(random, weather, deliver) {
  return (text) => {
    if (!weather.isBad) return deliver(text);
    const copies = random() < 0.02 ? 0 : random() < 0.1 ? 2 : 1;
    for (let copy = 0; copy < copies; copy++) {
      if (copy > 0 || random() < 0.03) setTimeout(deliver, 40 * random(), text);
      else deliver(text);
    }
  };
}

/**
 * A player's page on a bad connection. `dial` reaches whichever instance it likes, and `kept`
 * stands for the device's storage, which is all that survives a reload.
 */
export function unluckyPlayer(seed, weather, dial) {
  const random = seededRandom(seed);
  let kept = '[]';
  let loads = 0;
  const player = {
    /** Every move made, those that the page was told are stored, and those refused. */
    made: [],
    acknowledged: [],
    refused: [],
    link: undefined,
    reload() {
      player.link?.close();
      player.link = openLink({
        sender: `sload${loads++}`,
        leftOver: JSON.parse(kept),
        keep: (outbox) => (kept = JSON.stringify(outbox)),
        dial(events) {
          const line = dial(random, { ...events, onText: badWay(random, weather, events.onText) });
          return {
            close: () => line.close(),
            send: badWay(random, weather, (text) => line.send(text)),
          };
        },
        onChange() {},
        onShutOut() {},
        onRefusal: (_, { move }) => player.refused.push(move),
        retryMs: 25,
      });
    },
    move(move, onStored = () => {}) {
      player.made.push(move);
      const { link } = player;
      void link.send({ kind: 'move', move }).then((why) => {
        if (why) return;
        player.acknowledged.push(move);
        onStored(link.picture);
      });
    },
  };
  player.reload();
  return player;
}

export async function until(isDone) {
  while (!(await isDone())) await sleep(10);
}
