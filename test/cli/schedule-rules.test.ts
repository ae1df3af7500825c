import fc from 'fast-check';
import { afterEach, expect, test } from 'vitest';
import { openGame } from '../../src/cli/game.ts';
import { prepareRelease } from '../../src/cli/release.ts';
import { addDays, daysBetween } from '../../src/core/calendar.ts';
import { seededRandom, shuffled } from '../../src/core/random.ts';
import { freeze, gameFolder, removeGameFolders, TODAY } from './game-folder.ts';

afterEach(removeGameFolders);

const HORIZON = 260;

const byHand = fc.boolean();
const pick = fc.nat(1000);
const soon = fc.integer({ min: -2, max: 12 });
const edit = fc.oneof(
  fc.record({ kind: fc.constant('wait'), days: fc.integer({ min: 1, max: 15 }) }),
  fc.record({ kind: fc.constant('add'), byHand, count: fc.integer({ min: 1, max: 4 }) }),
  fc.record({ kind: fc.constant('bring back'), pick }),
  fc.record({ kind: fc.constant('remove'), byHand, pick }),
  fc.record({ kind: fc.constant('remove'), byHand, pick }),
  fc.record({ kind: fc.constant('reorder'), pick }),
  fc.record({ kind: fc.constant('fix'), byHand, soon }),
  fc.record({ kind: fc.constant('unfix'), pick }),
  fc.record({ kind: fc.constant('run'), soon, days: fc.integer({ min: 1, max: 6 }) }),
  fc.record({ kind: fc.constant('move start'), days: fc.constantFrom(-9, -1, 1, 4, 30) }),
  fc.record({ kind: fc.constant('replace'), force: fc.boolean() }),
);

const history = fc.record({
  size: fc.integer({ min: 1, max: 14 }),
  age: fc.integer({ min: -6, max: 40 }),
  edits: fc.array(edit, { minLength: 4, maxLength: 12 }),
});

/** A built game, and what an outsider can know of it. */
async function startGame(size: number, age: number) {
  let made = 0;
  const newWord = () =>
    `z${String(made++).padStart(4, '0')}`.replace(/\d/g, (n) => 'abcdefghij'[+n]!);
  const newWords = (count: number) => Array.from({ length: count }, newWord);
  const answers = newWords(size);
  const start = addDays(TODAY, -age);
  const folder = gameFolder(answers, { startDate: start });
  await freeze(folder);
  const model = { start, answers, retired: [] as string[], fixed: new Map<string, string>() };
  const saveAnswers = (words: string[]) => folder.write('words/answers.txt', words.join('\r\n'));
  const saveDates = () =>
    folder.write('words/dates.csv', [...model.fixed].map((row) => row.join(',')).join('\n'));
  return { folder, model, newWords, saveAnswers, saveDates };
}

type Game = Awaited<ReturnType<typeof startGame>>;
type Edit = typeof edit extends fc.Arbitrary<infer Value> ? Value : never;

/** Makes one edit, builds, and checks what that kind of edit may change. */
async function applyEdit({ folder, model, newWords, saveAnswers, saveDates }: Game, edit: Edit) {
  const indexOf = (day: string) => daysBetween(model.start, day);
  const lock = indexOf(folder.today) + 2;
  const before = await folder.words(model.start, HORIZON);
  const frozen = (await openGame({ ...folder, print() {} })).frozen!;
  // The running cycle is the one that holds the last locked day.
  let cycleEnd = frozen.words.length;
  while (cycleEnd <= lock) cycleEnd += frozen.cycle.length;

  const importing = (words: string[], ...flags: string[]) => {
    folder.write('new.txt', words.join('\n'));
    return ['words', 'import', 'new.txt', ...flags];
  };
  const changes = async () => {
    await freeze(folder);
    const after = await folder.words(model.start, HORIZON);
    const changed = [...after.keys()].filter((index) => after[index] !== before[index]);
    expect(changed.filter((index) => index <= lock)).toEqual([]);
    return { after, changed };
  };

  switch (edit.kind) {
    case 'wait':
      folder.today = addDays(folder.today, edit.days);
      return expect(await folder.words(model.start, HORIZON)).toEqual(before);
    case 'add':
    case 'bring back': {
      const words =
        edit.kind === 'add' ? newWords(edit.count) : model.retired.splice(edit.pick % 2, 1);
      if (words.length === 0) return;
      model.answers.push(...words);
      if (edit.kind === 'add' && edit.byHand) saveAnswers(model.answers);
      else await folder.run(...importing(words));
      const { after, changed } = await changes();
      expect(changed.filter((index) => index < cycleEnd)).toEqual([]);
      return expect(after.slice(cycleEnd)).toEqual(expect.arrayContaining(words));
    }
    case 'remove': {
      const word = model.answers[edit.pick % model.answers.length]!;
      if (model.answers.length === 1) {
        return expect(await folder.refusal('words', 'remove', word)).toMatch(/at least one/);
      }
      model.answers = model.answers.filter((other) => other !== word);
      model.retired.push(word);
      if (edit.byHand) saveAnswers(model.answers);
      else await folder.run('words', 'remove', word);
      const { after, changed } = await changes();
      expect(after.slice(Math.max(lock + 1, 0))).not.toContain(word);
      const others = changed.filter((index) => before[index] !== word);
      return expect(others.filter((index) => index < cycleEnd - 1)).toEqual([]);
    }
    case 'reorder': {
      const file = folder.read('words/schedule.txt');
      saveAnswers(shuffled(model.answers, seededRandom(String(edit.pick))));
      expect((await changes()).changed).toEqual([]);
      return expect(folder.read('words/schedule.txt')).toBe(file);
    }
    case 'fix':
    case 'run': {
      const from = addDays(folder.today, edit.soon);
      if (from < model.start) return;
      const words = newWords(edit.kind === 'run' ? edit.days : 1);
      const command =
        edit.kind === 'run'
          ? importing(
              words,
              '--from',
              from,
              '--until',
              addDays(from, edit.days - 1),
              '--title',
              'T',
            )
          : importing([`${words[0]},${from}`]);
      if (edit.soon <= 2)
        return expect(await folder.refusal(...command)).toMatch(/of \d{4}-\d\d-\d\d/);
      words.forEach((word, index) => model.fixed.set(addDays(from, index), word));
      if (edit.kind === 'fix' && edit.byHand) saveDates();
      else await folder.run(...command);
      const { after } = await changes();
      return expect(after).toEqual(
        before.map((word, index) => words[index - indexOf(from)] ?? word),
      );
    }
    case 'unfix': {
      const day = [...model.fixed.keys()][edit.pick % model.fixed.size];
      if (!day) return;
      model.fixed.delete(day);
      saveDates();
      return expect((await changes()).changed).toEqual(indexOf(day) > lock ? [indexOf(day)] : []);
    }
    case 'move start': {
      const startDate = addDays(model.start, edit.days);
      folder.setBrand({ startDate });
      if (Math.min(0, edit.days) > lock) {
        model.start = startDate;
        for (const day of model.fixed.keys()) if (day < startDate) model.fixed.delete(day);
        saveDates();
        return freeze(folder);
      }
      expect(await folder.refusal('build')).toMatch(/startDate.*puzzle of \d{4}-\d\d-\d\d/);
      return folder.setBrand({ startDate: model.start });
    }
    case 'replace': {
      const words = newWords(3);
      if (!edit.force)
        return expect(await folder.refusal(...importing(words, '--replace'))).toMatch(/--force/);
      model.fixed.clear();
      saveDates();
      model.answers = words;
      model.retired = [];
      const said = await folder.run(...importing(words, '--replace', '--force'));
      const after = await folder.words(model.start, HORIZON);
      after.forEach((word, index) => {
        if (index < lock - 2) return expect(word).toBe(before[index]);
        expect(words).toContain(word);
        expect(said.includes(`${addDays(model.start, index)} ${before[index]}`)).toBe(
          index <= lock,
        );
      });
    }
  }
}

test('no sequence of edits breaks a rule of the schedule', async () => {
  const property = fc.asyncProperty(history, async ({ size, age, edits }) => {
    const game = await startGame(size, age);
    for (const edit of edits) {
      await applyEdit(game, edit);
      // Whatever its clock says, CI builds what was committed and has nothing to write.
      for (const days of [-1, 400]) {
        const today = addDays(game.folder.today, days);
        const context = { dir: game.folder.dir, today, env: { CI: 'true' }, print() {} };
        expect(prepareRelease(context, await openGame(context), false).texts.size).toBe(0);
      }
    }
  });
  await fc.assert(property, { seed: 2027, numRuns: Number(process.env.RUNS ?? 60) });
}, 300_000);
