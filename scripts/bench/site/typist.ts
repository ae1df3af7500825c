import type { Page } from '@playwright/test';

/** Milliseconds from the start of navigation. */
export interface Typed {
  letterAt: number;
  /** Only on a site with this game's page hooks. */
  scoredAt?: number;
}

/** Runs in any site's page: presses a key until it shows, and then submits a whole guess. */
function typeAtOnce(guess: string): void {
  const letter = guess[0]!;
  const press = (key: string): void => {
    const code = key.length === 1 ? `Key${key.toUpperCase()}` : key;
    for (const type of ['keydown', 'keypress', 'keyup']) {
      document.body?.dispatchEvent(new KeyboardEvent(type, { key, code, bubbles: true }));
    }
  };
  // Keyboards are in the lower half of the screen, and a board's first row in the upper.
  const showsLetter = (el: Element): boolean => {
    if (el.textContent?.trim().toLowerCase() !== letter) return false;
    const { top, height } = el.getBoundingClientRect();
    return height > 0 && top < innerHeight / 2;
  };
  const painted = (isThere: () => unknown, meanwhile?: () => void): Promise<number> =>
    new Promise((resolve) => {
      const look = (): void => {
        meanwhile?.();
        if (!isThere()) return void requestAnimationFrame(look);
        // A message sent from a frame's callback arrives once that frame is painted.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(null);
      };
      requestAnimationFrame(look);
    });

  const hasLetter = (): boolean => [...document.querySelectorAll('body, body *')].some(showsLetter);
  const timer = setInterval(() => press(letter), 4);
  const typed = painted(hasLetter, () => press(letter)).then(async (letterAt) => {
    clearInterval(timer);
    if (!document.querySelector('[data-board]')) return { letterAt };
    [...Array<string>(guess.length).fill('Backspace'), ...guess, 'Enter'].forEach(press);
    const scored = '[data-tile]:is([data-state=set],[data-state=near],[data-state=out])';
    return { letterAt, scoredAt: await painted(() => document.querySelector(scored)) };
  });
  void typed.then((times) => console.debug(JSON.stringify(times)));
}

/** An accepted guess that is no answer, so that scoring it needs the whole dictionary. */
const RARE_WORD = 'qophs';

export const startTypist = (page: Page): Promise<unknown> =>
  page.addInitScript(typeAtOnce, RARE_WORD);

/** Only listens: a script sent to the page would take its time from the load being measured. */
export async function whenTyped(page: Page): Promise<Typed> {
  const report = await page.waitForEvent('console', (line) =>
    line.text().startsWith('{"letterAt"'),
  );
  return JSON.parse(report.text());
}
