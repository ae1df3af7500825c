import { expect } from './fixtures.ts';
import { button } from './game.ts';

export { puzzleOf, skip } from '../../test/server/rooms/player.ts';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

export async function giveName(page, name, action = 'Join') {
  await page.getByLabel('Your name').fill(name);
  await button(page, action).click();
}

/** Opens a room from a game's page, and gives its code. */
export async function openRoom(page, world, route, name) {
  await page.goto(world.home + route);
  await button(page, 'Open a room').click();
  await giveName(page, name);
  await expect(page.locator('[data-player]')).toHaveCount(1);
  return page.locator('[data-room-code]').textContent();
}

export async function joinRoom(page, world, code, name) {
  await page.goto(`${world.home}#/room/${code}`);
  await giveName(page, name);
  await expect(page.locator('[data-player]', { hasText: name })).toBeVisible();
}

export async function enter(page, word) {
  await page.keyboard.type(word);
  await page.keyboard.press('Enter');
}

/** A page's sockets, which the test can cut as a tunnel would. Call it before the page loads. */
export async function cuttable(page) {
  const open = [];
  let isCut = false;
  await page.routeWebSocket(/room-socket/, (socket) => {
    if (isCut) return socket.close();
    open.push(socket, socket.connectToServer());
  });
  return {
    async cut() {
      isCut = true;
      await Promise.all(open.splice(0).map((socket) => socket.close()));
    },
    mend: () => void (isCut = false),
  };
}
