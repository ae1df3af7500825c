import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';

const THEMES = ['light', 'dark'].flatMap((theme) => [
  { theme, contrast: false },
  { theme, contrast: true },
]);

const setTheme = (page, look) =>
  page.evaluate(({ theme, contrast }) => {
    document.documentElement.dataset.theme = theme;
    document.documentElement.toggleAttribute('data-contrast', contrast);
  }, look);

/** axe finds nothing in any of the four themes, and nothing sticks out sideways. */
export async function expectAccessible(page) {
  for (const [index, look] of THEMES.entries()) {
    await setTheme(page, look);
    // Only colours differ between themes, so the other rules run once.
    const axe = new AxeBuilder({ page }).setLegacyMode();
    if (index > 0) axe.withRules(['color-contrast', 'link-in-text-block']);
    const { violations } = await axe.analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
    );
    expect(found, JSON.stringify(look)).toEqual([]);
  }
  await setTheme(page, THEMES[0]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}
