import { expect, test } from 'vitest';
import { addDays } from '../../../src/core/calendar.ts';
import { onEachDatabase } from '../support/server.ts';
import { goLive, margin, pasted, tableIn, word } from './support.ts';

const NAMES = ['Ada', 'Bo', 'Cy', 'Di', '<b>Ed</b>'];
const POINTS = [25, 22, 19, 15, 11, 7, 2];
/** A Wednesday. London's clocks go forward on the Sunday after it. */
const FIRST = '2027-03-24';
const SUNDAY = '2027-03-28';

onEachDatabase((world) => {
  const at = (day, time) => world.setTime(`${day}T${time}${day < SUNDAY ? 'Z' : '+01:00'}`);

  test('five players play a week across the phases and a clock change', async () => {
    at(FIRST, '07:00');
    const second = world.database === 'postgres' && (await world.addInstance());
    const tick = () => Promise.all([world.server.tick(), second && second.tick()]);
    const players = [await world.player('Ada')];
    const history = [pasted('Ada', '2027-03-23', 3), pasted('Bo', '2027-03-23', 4)];
    const club = await goLive(players[0], FIRST, { history, title: '<i>Club</i> & co' });
    for (const name of NAMES.slice(1)) players.push(await club.admit(await world.guest(), name));
    if (second) players[1].url = players[3].url = second.url;
    await players[0].ok('PUT', `${club.path}/bulletin`, { isWanted: true });
    const bulletins = () => world.mailbox.mails.filter(({ subject }) => subject.includes('Club'));

    const table = { Ada: 19, Bo: 15 };
    const views = () => Promise.all(players.map(club.seenBy));
    let tableOnSaturday;

    for (let n = 0; n < 7; n++) {
      const day = addDays(FIRST, n);
      const guesses = (who) => ((who * 2 + n) % 7) + 1;
      const play = (who) => players[who].sync([word(day, guesses(who))]);
      const score = (who) =>
        (table[NAMES[who]] = (table[NAMES[who]] ?? 0) + POINTS[guesses(who) - 1]);
      async function expectHeld(phase, played) {
        for (const view of await views()) {
          expect(view).toMatchObject({ today: day, phase });
          expect(view.members.filter((one) => one.played.length > 0)).toHaveLength(played);
          expect(JSON.stringify({ ...view, today: '', circle: view.circle.entries })).not.toContain(
            day,
          );
          expect(tableIn(view)).toEqual(table);
        }
      }

      at(day, '07:58');
      await play(0);
      await expectHeld('quiet', 1);
      await tick();
      expect(bulletins()).toHaveLength(day > SUNDAY ? 1 : 0);

      at(day, '08:00');
      await players[1].ok('POST', `${club.path}/changes`, { entries: [pasted('Flo', day, 2)] });
      for (const who of [1, 2, 3]) await play(who);
      await tick();
      if (day === SUNDAY) tableOnSaturday = { ...table };
      at(day, '15:58');
      await expectHeld('play', 4);

      const before = { ...table };
      [0, 1, 2, 3].forEach(score);
      table.Flo = (table.Flo ?? 0) + 22;
      if (n % 2 === 0) {
        at(day, '16:00');
        const seen = await views();
        expect(seen.map(({ phase }) => phase)).toEqual(Array(5).fill('results'));
        expect(seen.map(tableIn)).toEqual([table, table, table, table, before]);
      }
      // On the first day the fifth player never plays, and sees the rest at midnight.
      if (n === 0) continue;
      await play(4);
      score(4);
      for (const view of await views())
        expect([view.phase, tableIn(view)]).toEqual(['results', table]);
    }

    expect(bulletins()).toHaveLength(1);
    const [mail] = bulletins();
    expect(mail.to.text).toBe(players[0].email);
    expect(mail.subject).toMatch(/^<i>Club<\/i> & co: /);
    expect(mail.html).toBe(false);
    for (const [name, total] of Object.entries(tableOnSaturday))
      expect(mail.text).toContain(`. ${name} · ${total}`);
  });

  test('a game’s results wait until you have played that game, and ranges come worst first', async () => {
    const day = '2027-04-06';
    at(day, '09:00');
    const ada = await world.guest();
    const club = await goLive(ada, day);
    const [bo, cy, di] = await Promise.all(
      ['Bo', 'Cy', 'Di'].map(async (name) => club.admit(await world.guest(), name)),
    );
    await ada.sync([margin(day, 35, 45)]);
    await bo.sync([margin(day, 50, 60)]);
    await cy.sync([margin(day, 90, 95)]);
    await ada.ok('POST', `${club.path}/changes`, { entries: [pasted('Flo', day, 2, 'word')] });
    expect((await club.seenBy(ada)).reveals).toEqual([]);

    await di.sync([word(day, 3)]);
    const [{ ranges, answer, answerAt }] = (await club.seenBy(ada)).reveals;
    expect([answer, answerAt]).toEqual(['40\u00a0km', 0.4]);
    expect(ranges.map(({ player, from, score }) => [player, from, score])).toEqual([
      ['Cy', 0.9, 0],
      ['Bo', 0.5, 0],
      ['Ada', 0.35, 81],
    ]);
    expect(tableIn(await club.seenBy(ada))).toEqual({ Ada: 23, Bo: 0, Cy: 0 });
    expect(tableIn(await club.seenBy(di))).toEqual({ Di: 19, Flo: 22 });
    const { circle_round, circle_range } = await di.ok('GET', '/account/export');
    expect([circle_round.map(({ player }) => player), circle_range]).toEqual([[di.id], []]);

    at(addDays(day, 1), '00:00');
    const next = await club.seenBy(di);
    expect([tableIn(next), next.reveals]).toEqual([{ Ada: 23, Bo: 0, Cy: 0, Di: 19, Flo: 22 }, []]);
  });
});
