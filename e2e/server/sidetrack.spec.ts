import { expectAccessible } from '../support/access.ts';
import { joinRoom, openRoom, PHONE, puzzleOf, skip } from '../support/rooms.ts';
import { headline } from '../support/shelf.ts';
import {
  articleTitle,
  expect,
  follow,
  needsWiki,
  pagesFor,
  standIn,
  test,
} from '../support/wiki.ts';
import { button } from '../support/game.ts';

needsWiki();

test('two phones race: the server checks each link, and paths show only at the end', async ({
  world,
  wiki,
  newProfile,
}) => {
  const [ann, bo] = await Promise.all([newProfile(PHONE), newProfile(PHONE)]);
  const heard = [];
  ann.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => heard.push(payload)));
  const lines = [await standIn(ann, wiki), await standIn(bo, wiki)];
  const code = await openRoom(ann, world, '#/games/sidetrack/live', 'Ann');
  await joinRoom(bo, world, code, 'Bo');
  expect(lines.flatMap(({ asked }) => asked)).toEqual([]);
  await button(ann, 'Start').click();
  await expect(ann.locator('.get-ready,.track')).toBeVisible();
  const { pair } = await puzzleOf(world, code);
  await wiki.write(pagesFor(pair.from, pair.to));
  skip(world, 3);
  // The pair was not known in time to write its pages.
  for (const page of [ann, bo]) {
    await page.reload();
    await expect(articleTitle(page)).toHaveText(pair.from);
  }

  const guest = await world.guest();
  const hop = (from, link) => guest.call('POST', '/sidetrack/hop', { from, link, target: pair.to });
  expect(await hop('Dead end', pair.to)).toMatchObject({ status: 409, body: { error: 'notLink' } });
  expect((await hop(pair.from, 'Help:Walking')).status).toBe(409);
  expect((await hop(pair.from, 'Nowhere')).status).toBe(409);
  expect((await hop('Dead end|Crossroads', 'Journey’s end')).status).toBe(400);
  expect((await hop('Old road', 'Journey’s end')).body).toMatchObject({
    to: pair.to,
    isTarget: true,
  });

  await follow(bo, 'dead end', 'Dead end');
  await expect(ann.locator('.track-rivals')).toHaveText('Bo 1 click');
  await expectAccessible(ann);
  await button(bo, 'Back').tap();
  await follow(bo, 'old road', 'Crossroads');
  await follow(bo, 'the end');
  await expect(headline(bo)).toHaveText('Waiting for the others');
  await expect(ann.locator('.track-rivals')).toHaveText('Bo 4 clicks · arrived');
  expect(heard.join()).not.toContain('Dead end');

  await follow(ann, 'old road', 'Crossroads');
  await follow(ann, 'the end');
  await expect(headline(ann)).toHaveText('You win');
  await expect(headline(bo)).toHaveText('Ann wins');
  await expect(ann.locator('.card', { hasText: '2. Bo' }).locator('li')).toHaveCount(5);
  await expectAccessible(ann);
  await ann.goto(`${world.home}#/games/sidetrack`);
  await button(ann, 'Your record').tap();
  await expect(ann.getByText('1 extra round')).toBeVisible();
});
