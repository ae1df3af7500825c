import { cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, ROOT, test, TODAY } from './support/fixtures.ts';
import { removeScratchFolders, run, scratchFolder, setBrand } from './support/game-folders.ts';
import { answerOn, clipboard, guess } from './support/game.ts';

// An install with a cold cache takes minutes.
test.describe.configure({ mode: 'default', timeout: 600_000 });
test.afterAll(removeScratchFolders);

const NOT_IN_GIT = /^(node_modules|dist|lib|test-results|\.git|\.cache)$/;

async function tarball() {
  const folder = scratchFolder();
  await run(ROOT, 'npm', 'pack', '--pack-destination', folder);
  return join(folder, readdirSync(folder)[0]);
}

/** A repository of the files as they are now, committed or not. */
async function gitUrl() {
  const repository = join(scratchFolder(), 'tessera');
  const filter = (path) => !NOT_IN_GIT.test(relative(ROOT, path));
  cpSync(ROOT, repository, { recursive: true, filter });
  const settings = ['user.name=Test', 'user.email=test@example.org', 'commit.gpgsign=false'];
  const git = (...args) => run(repository, 'git', ...settings.flatMap((s) => ['-c', s]), ...args);
  await git('init');
  await git('add', '.');
  await git('commit', '--quiet', '--message', 'Everything');
  return `git+${pathToFileURL(repository)}`;
}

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

for (const [kind, source] of Object.entries({ 'a tarball': tarball, 'a git URL': gitUrl })) {
  test(`installed from ${kind}, it makes a game that can be won`, async ({ page, site }) => {
    const dir = join(scratchFolder(), 'shed');
    const command = (...args) => run(dir, 'npm', 'exec', '--no', '--', 'tessera-game', ...args);
    mkdirSync(dir);
    writeFileSync(join(dir, 'package.json'), '{}');
    await run(dir, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', await source());
    await expectEntriesWork(dir);

    await command('init', '.', '--name', 'Potting Shed', '--length', '6');
    setBrand(dir, { startDate: TODAY });
    writeFileSync(join(dir, 'list.csv'), 'Spring list\nWord,Meaning\nTrowel,A small spade\n');
    await command('words', 'import', 'list.csv', '--replace');
    await run(dir, 'npm', 'run', 'build');
    expect(await command('schedule', '--from', TODAY, '--days', '1')).toBe(`${TODAY} 1 trowel\n`);

    site.mounts['/shed/'] = join(dir, 'dist');
    await page.goto(`${site.origin}/shed/`);
    await page.getByRole('button', { name: 'Play' }).click();
    await guess(page, 'planet', 'trowel');
    await expect(page.locator('[data-result=won]')).toContainText('A small spade');
    await page.getByRole('button', { name: 'Copy' }).click();
    await expect.poll(() => clipboard(page)).toMatch(/^Potting Shed 1 2\/6\n/);
  });
}
