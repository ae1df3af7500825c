import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Client } from '../scripts/server/client.ts';
import { spawnServer } from '../scripts/server/process.ts';
import { workbook } from '../test/maker/workbook.ts';
import { expect, ROOT, test, TODAY } from './support/fixtures.ts';
import { removeScratchFolders, run, scratchFolder } from './support/game-folders.ts';
import { answerOn, clipboard, go, guess } from './support/game.ts';
import { signInAs } from './support/server.ts';
import { follow, freshClone, printedCode, printedSteps } from './support/manual.ts';

// An install with a cold cache takes minutes.
test.describe.configure({ mode: 'default', timeout: 600_000 });
test.afterAll(removeScratchFolders);

/** Each expected error shows that the types are real, and not `any`. */
const CONSUMER = `
import { dailyAnswer, decodePuzzle, encodePuzzle, puzzleNumber, score } from 'tessera-game';
import { readChat } from 'tessera-game/circle';
import { createCoach } from 'tessera-game/coach';

const marks: ('set' | 'near' | 'out')[] = score('geese', 'those');
const coach = createCoach({ answers: ['those', 'maple'], guesses: ['geese'] });
const [result] = readChat('Tessera 359 3/6*').results;
// @ts-expect-error
void (() => score(1, 2));
// @ts-expect-error
void (() => coach.nothing());
// @ts-expect-error
void (() => result.nothing);
console.log(JSON.stringify({
  marks,
  number: puzzleNumber('${TODAY}'),
  answer: dailyAnswer('${TODAY}'),
  code: encodePuzzle('maple', 'Mara'),
  puzzle: decodePuzzle('tyclvo.TWFyYQ'),
  suggestion: coach.suggest([{ guess: 'geese', marks }], { hard: false }),
  result,
}));
`;

async function expectEntriesWork(dir) {
  writeFileSync(join(dir, 'use.mts'), CONSUMER);
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  await run(dir, process.execPath, tsc, '--strict', '--module', 'nodenext', 'use.mts');
  expect(JSON.parse(await run(dir, process.execPath, 'use.mjs'))).toMatchObject({
    marks: ['out', 'out', 'out', 'set', 'set'],
    number: 359,
    answer: answerOn(TODAY),
    code: 'tyclvo.TWFyYQ',
    puzzle: { word: 'maple', from: 'Mara' },
    suggestion: 'those',
    result: { game: 'tessera', number: 359, tries: 3, hard: true },
  });
}

async function expectWinnable(page, site, dir) {
  site.mounts['/shed/'] = join(dir, 'dist');
  await page.goto(`${site.origin}/shed/`);
  await page.getByRole('button', { name: 'Play' }).click();
  await guess(page, 'planet', 'trowel');
  await expect(page.locator('[data-result=won]')).toContainText('A small spade');
  await page.getByRole('button', { name: 'Copy' }).click();
  await expect.poll(() => clipboard(page)).toMatch(/^Potting Shed 1 2\/6\n/);
}

/** The manual's steps for the server: a start, a backup and its restore, and the container's commands. */
async function expectServerRuns(page, dir) {
  const isInstalled = () => existsSync(join(dir, 'node_modules/better-auth'));
  expect(isInstalled()).toBe(false);
  await follow(printedSteps('docs/operators/server.md', '## Start'), dir);
  expect(isInstalled()).toBe(true);
  await follow(printedSteps('docs/operators/server.md', '## Backups'), dir);
  const container = printedCode('docs/operators/server.md', '## A container');
  await follow([/^RUN (.*)/m.exec(container)[1]], dir);

  const command = JSON.parse(/^CMD (.*)/m.exec(container)[1]);
  const server = await spawnServer({ DATA_DIR: 'restored' }, command, dir);
  try {
    const account = await new Client(server.url).guest();
    await signInAs(page, { home: server.url }, account);
    await go(page, '#/');
    await page.getByRole('button', { name: 'Play' }).click();
    await guess(page, 'trowel');
    await expect(page).toHaveTitle(/Potting Shed/);
    await expect
      .poll(async () => (await account.sync()).changes.map(({ data }) => data.status))
      .toContain('won');
  } finally {
    await server.kill();
  }
}

// `init` starts a game on the real day.
test.use({
  serviceWorkers: 'allow',
  startTime: null,
  timezoneId: Intl.DateTimeFormat().resolvedOptions().timeZone,
});

test('the README’s steps, in a fresh clone, make a game that can be won', async ({
  page,
  site,
}) => {
  const clone = await freshClone();
  const home = scratchFolder();
  const words = [
    ['Word', 'Meaning'],
    ['Trowel', 'A small spade'],
  ];
  writeFileSync(join(home, 'my-words.xlsx'), workbook({ Words: words }));
  const [start] = printedSteps('README.md', '# Tessera');
  const steps = [start, ...printedSteps('README.md', '## Make it yours')];
  await expectWinnable(page, site, await follow(steps, clone, home));
});

for (const heading of ['From a tarball', 'From git']) {
  test(`the manual’s steps “${heading}” make a game that can be won, and its server`, async ({
    page,
    site,
  }) => {
    const clone = await freshClone();
    const steps = printedSteps('docs/makers/publishing.md', `### ${heading}`).map((step) =>
      step.replace('PATH-TO-CLONE', clone).replace('URL', pathToFileURL(clone)),
    );
    const dir = await follow(steps, scratchFolder());
    await expectEntriesWork(dir);

    writeFileSync(join(dir, 'list.csv'), 'Spring list\nWord,Meaning\nTrowel,A small spade\n');
    await follow(['npx tessera-game words import list.csv --replace', 'npm run build'], dir);
    await expectWinnable(page, site, dir);
    await expectServerRuns(page, dir);
  });
}
