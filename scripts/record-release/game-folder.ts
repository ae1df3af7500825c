import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const FIRST_LIST = `word,meaning
garden,a plot for plants
trowel,a small spade
flower,what a bud becomes
meadow,a field of grass
sprout,a young shoot
orchid,a showy flower
radish,a peppery root
turnip,a white root
clover,a plant with three leaves
willow,a tree that likes water
carrot,an orange root
pollen,what bees carry
`;

/** A game that was made, built and then edited with the release's own command. */
export function recordGameFolder(checkout: string): Record<string, unknown> {
  const dir = mkdtempSync(join(tmpdir(), 'tessera-record-'));
  const main = ['--import', import.meta.resolve('tsx'), join(checkout, 'src/cli/main.ts')];
  const env = { ...process.env, CI: '' };
  const command = (...args: string[]): string =>
    execFileSync(process.execPath, [...main, ...args], { cwd: dir, env, encoding: 'utf8' });
  function importWords(text: string, ...flags: string[]): void {
    writeFileSync(join(dir, 'list.csv'), text);
    command('words', 'import', 'list.csv', ...flags);
  }

  command('init', '.', '--name', 'Potting Shed', '--length', '6');
  const brand = {
    ...JSON.parse(readFileSync(join(dir, 'brand.json'), 'utf8')),
    startDate: '2026-12-01',
    copy: { 'result.praise1': 'Green fingers', 'result.guesses.other': 'Grown in {n} goes' },
  };
  writeFileSync(join(dir, 'brand.json'), `${JSON.stringify(brand, null, 2)}\n`);
  importWords(FIRST_LIST, '--replace');
  importWords('mulchy\n', '--guesses');
  importWords(
    'winter\nfrosty\n',
    '--from',
    '2027-01-05',
    '--until',
    '2027-01-06',
    '--title',
    'Ice',
  );
  command('build');
  importWords('fennel\nacacia\n');
  command('words', 'remove', 'turnip');
  command('build');

  const files = ['brand.json', ...readdirSync(join(dir, 'words')).map((name) => `words/${name}`)];
  const recorded = Object.fromEntries([
    ...files.map((file) => [`game-folder/${file}`, readFileSync(join(dir, file))]),
    ['game-days.txt', Buffer.from(command('schedule', '--from', brand.startDate, '--days', '60'))],
  ]);
  rmSync(dir, { recursive: true });
  return recorded;
}
