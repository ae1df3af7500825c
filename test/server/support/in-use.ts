import { createECDH, randomBytes } from 'node:crypto';
import { schedule } from 'virtual:schedule';
import { dailyAnswer } from '../../../src/core/schedule.ts';
import { bank } from '../../../src/games/inkling/bank.ts';
import { dailyPuzzle } from '../../../src/games/inkling/rules/bank.ts';
import { daily, goLive, margin, pasted, word } from '../circles/support.ts';
import { scene } from '../rooms/access.ts';

const [YESTERDAY, TODAY] = ['2026-12-24', '2026-12-25'];

/** No reminder is due in these tests, so nothing is sent to it. */
export const PUSH_ORIGIN = 'http://127.0.0.1:5450';

/** Gives a new world something of every feature. ada@example.com has a part in most. */
export async function useEveryFeature(world) {
  const ada = await world.addEmail(await world.guest('Ada'), 'ada@example.com');
  await ada.ok('PUT', '/board/me');
  const club = await goLive(ada, YESTERDAY, { history: [pasted('Flo', YESTERDAY, 3)] });
  const answer = dailyAnswer(TODAY, schedule);
  await ada.sync([
    word(YESTERDAY, 3),
    margin(YESTERDAY, 30, 50),
    daily('word', TODAY, { answer, tries: 6 }, [{ guess: answer, row: 0 }]),
  ]);
  await ada.ok('PUT', `${club.path}/bulletin`, { isWanted: true });
  await ada.ok('PUT', `${club.path}/reminder`, {
    endpoint: `${PUSH_ORIGIN}/push`,
    keys: {
      p256dh: createECDH('prime256v1').generateKeys('base64url'),
      auth: randomBytes(16).toString('base64url'),
    },
  });

  await ada.ok('GET', '/ranked');
  await ada.ok('POST', '/ranked/guess', { guess: 'xylyl', earlier: [] });
  const secret = await ada.ok('POST', '/secrets', { word: 'maple' });
  const bo = await club.admit(await world.guest('Bo'), 'Bo');
  for (const clue of ['stripes', 'crossing'])
    await ada.ok('PUT', `${club.path}/one-word/clue`, { answer: 'zebra', clue });
  await bo.ok('PUT', `${club.path}/one-word/guess`, { day: TODAY, word: 'tiger' });
  await ada.ok('PUT', `${club.path}/wager`, { on: '2026-12-26', pick: bo.id, stake: 10 });
  await bo.ok('POST', `/secrets/${secret.code}/guess`, { guess: 'maple', earlier: [] });
  const inbox = await ada.ok('POST', '/inboxes', { pack: 'week1' });
  await bo.ok('POST', `/inboxes/${inbox.code}`, { player: 'b', name: 'Bo', scores: [['oak', 2]] });

  await ada.ok('POST', '/inkling/guess', { day: TODAY, clue: 'vague' });
  const { reference } = dailyPuzzle(bank, 25);
  await ada.ok('POST', '/inkling/solve', { day: TODAY, clue: reference, device: 'a' });
  await scene(world);
  await ada.ok('POST', '/account/link-code');
}
