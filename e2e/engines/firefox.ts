import puppeteer from 'puppeteer-core';
import { onPath } from '../../scripts/chromium.ts';

export function findFirefox() {
  const executablePath = onPath('firefox-esr', 'firefox');
  return executablePath && { executablePath };
}

export async function openFirefox({ executablePath }) {
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, timeout: 90_000 });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (action) => page.evaluate(action),
    async enter(word) {
      await page.keyboard.type(word);
      await page.keyboard.press('Enter');
    },
    close: () => browser.close(),
  };
}
