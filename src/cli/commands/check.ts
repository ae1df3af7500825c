import { LIST_FILES, listsOf, type ListName } from '../../build/words/lists.ts';
import { offensiveTest } from '../../build/words/offensive.ts';
import { packDictionary } from '../../build/words/packs.ts';
import { settle } from '../../build/words/settle.ts';
import type { Remark } from '../../build/words/wording.ts';
import { addDays, daysBetween, wrap, type Day } from '../../core/calendar.ts';
import { baseLanguage } from '../../maker/brand/languages.ts';
import { InputError } from '../../maker/game-folder.ts';
import type { Plan } from '../../maker/schedule/plan.ts';
import { createSpeller, type Speller } from '../../maker/spelling.ts';
import type { Entry } from '../../maker/word-file/word-file.ts';
import type { Context } from '../context.ts';
import { everyAnswer, openGame } from '../game.ts';
import { count, describeMissingList, describeRemarks, NO_DICTIONARY } from '../wording.ts';

/** By language: an ending of plurals, and what the singular has in its place. */
const PLURAL_ENDINGS: Record<string, [RegExp, string][]> = {
  en: [
    [/(?<![su])s$/, ''],
    [/(?<=[sxzo]|[cs]h)es$/, ''],
    [/ies$/, 'y'],
  ],
  es: [
    [/(?<=[aeiou])s$/, ''],
    [/(?<![aeiou])es$/, ''],
    [/ces$/, 'z'],
  ],
};
const SHORTEST_IN_PACKS = 4;

/** A word is a likely plural when it ends like one and its singular is a word. */
async function pluralTest(speller: Speller): Promise<(word: string) => boolean> {
  const { language, wordLength, maxWordLength, played } = speller;
  const shorter = { language, wordLength: wordLength - 2, maxWordLength: maxWordLength - 1 };
  const singulars = new Set((await packDictionary(createSpeller(shorter))).map(played));
  const endings = PLURAL_ENDINGS[baseLanguage(language.code)] ?? [];
  return (word) =>
    endings.some(([ending, replacement]) => {
      // As shown, since a stressed ending ("jamás") is seldom a plural's.
      if (!ending.test(word)) return false;
      const singular = played(word.replace(ending, replacement));
      return singular.length < SHORTEST_IN_PACKS || singulars.has(singular);
    });
}

function duplicates(entries: Entry[], speller: Speller): Remark[] {
  const lineOf = new Map<string, number>();
  return entries.flatMap(({ word, line }) => {
    const first = lineOf.get(speller.played(word));
    if (first !== undefined)
      return { line, text: word, says: `is a duplicate of line ${first}`, kind: 'duplicates' };
    lineOf.set(speller.played(word), line);
    return [];
  });
}

/** Days from today, or from puzzle 1, until a word comes that was played in the running cycle. */
function describeRepeat({ startDate, words, cycle, fixed }: Plan, today: Day): string {
  const fixedAt = new Map(
    Object.entries(fixed).map(([day, word]) => [daysBetween(startDate, day), word]),
  );
  const now = Math.max(daysBetween(startDate, today), 0);
  const wordAt = (index: number): string =>
    fixedAt.get(index) ?? words[index] ?? cycle[wrap(index - words.length, cycle.length)]!;
  const seen = new Set<string>();
  for (let index = 0; index < now; index++) seen.add(wordAt(index));
  let index = now;
  while (!seen.has(wordAt(index))) seen.add(wordAt(index++));
  if (index === now) return `Words already repeat, every ${count(cycle.length, 'day')}.`;
  return `${count(index - now, 'day')} until a repeat, on ${addDays(startDate, index)}.`;
}

export async function checkWords(context: Context, { verbose = false }): Promise<void> {
  const game = await openGame(context);
  const { brand, files, speller } = game;
  const isOffensive = await offensiveTest(speller, brand.offensive);
  const isPlural = await pluralTest(speller);
  const flag = (
    list: ListName,
    test: (word: string) => boolean,
    says: string,
    kind: string,
  ): Remark[] =>
    files[list].entries
      .filter(({ word }) => test(word))
      .map(({ line, word }) => ({ line, text: word, says, kind }));
  const plurals = (list: ListName): Remark[] =>
    flag(list, isPlural, 'is likely a plural', 'likely plurals');
  const faults = (list: ListName): Remark[] =>
    files[list].faults.concat(flag(list, isOffensive, 'may be offensive', 'may be offensive'));
  const describe = (list: ListName, remarks: Remark[]): string[] =>
    describeRemarks(remarks, verbose).map((text) => `${LIST_FILES[list]}, ${text}.`);

  const [inAnswers, inDates] = [faults('answers'), faults('dates')];
  const problems = [...describe('answers', inAnswers), ...describe('dates', inDates)];
  const notes = [
    ...describe('answers', duplicates(files.answers.entries, speller)),
    ...describe('answers', plurals('answers')),
    ...describe('dates', plurals('dates')),
    ...describe('guesses', files.guesses.faults),
    ...describe('definitions', files.definitions.faults),
    ...describe('hints', files.hints.faults),
    ...describeMissingList(brand),
  ];
  const lists = listsOf(files);
  if (lists.guesses.length === 0 && (await packDictionary(speller)).length === 0)
    notes.push(NO_DICTIONARY);
  const lines = [
    ...problems.map((text) => `Problem: ${text}`),
    ...notes.map((text) => `Note: ${text}`),
  ];
  if (lines.length > 0) context.print(lines.join('\n'));

  const { plan } = settle(lists, game);
  context.print(`${count(everyAnswer(lists).size, 'answer')}. ${describeRepeat(plan, game.today)}`);
  if (problems.length > 0)
    throw new InputError(`Found ${count(inAnswers.length + inDates.length, 'problem')} to mend.`);
  context.print('No problems found.');
}
