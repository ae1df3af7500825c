import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');
const THEMES = ['light', 'dark'].flatMap((theme) => [
  { theme, contrast: false },
  { theme, contrast: true },
]);

const setTheme = (page, look) =>
  page.evaluate(({ theme, contrast }) => {
    document.documentElement.dataset.theme = theme;
    document.documentElement.toggleAttribute('data-contrast', contrast);
  }, look);

const violationsIn = (page, runOnly) =>
  page.evaluate(async (runOnly) => {
    const { violations } = await axe.run({ runOnly, resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
    );
  }, runOnly);

/** axe finds nothing in any of the four themes, and nothing sticks out sideways. */
export async function expectAccessible(page) {
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(AXE);
  for (const [index, look] of THEMES.entries()) {
    await setTheme(page, look);
    // Only colours differ between themes, so the other rules run once.
    const rules = index > 0 ? ['color-contrast', 'link-in-text-block'] : undefined;
    expect(await violationsIn(page, rules), JSON.stringify(look)).toEqual([]);
  }
  await setTheme(page, THEMES[0]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}
