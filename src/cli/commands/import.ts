import { basename, resolve } from 'node:path';
import { emptyListFile, LIST_FILES, listsOf, refuseFaults } from '../../build/words/lists.ts';
import { offensiveTest } from '../../build/words/offensive.ts';
import { readBytes, readWords } from '../../build/words/read-file.ts';
import { settle } from '../../build/words/settle.ts';
import { describeLine, remarkOn } from '../../build/words/wording.ts';
import { addDays, daysBetween, type Day } from '../../core/calendar.ts';
import { InputError } from '../../maker/game-folder.ts';
import type { Plan } from '../../maker/schedule/plan.ts';
import type { WordFile } from '../../maker/word-file/word-file.ts';
import type { Context } from '../context.ts';
import { editedTexts, hasStarterAnswers, openGame, PUBLISH_HINT, type Game } from '../game.ts';
import { describeLeftOut, lengthAdvice } from '../import-report.ts';
import { takeAnswers, takeGuesses, takeRun, type Intake, type Run } from '../intake.ts';
import { count, describeForced, quoted, someOf } from '../wording.ts';
import { writeFiles } from '../write-files.ts';

export interface ImportOptions {
  replace?: boolean;
  force?: boolean;
  guesses?: boolean;
  from?: Day;
  until?: Day;
  title?: string;
  column?: string;
  sheet?: string;
  skip?: number;
  dayFirst?: boolean;
  monthFirst?: boolean;
  verbose?: boolean;
}

const MAX_RUN_DAYS = 3660;

function runOf({ from, until, title }: ImportOptions, { startDate }: Game): Run | undefined {
  if (!from && !until && title === undefined) return undefined;
  if (!from || !until)
    throw new InputError('A themed run needs both --from DATE and --until DATE.');
  if (until < from) throw new InputError(`--until ${until} is before --from ${from}.`);
  if (from < startDate) throw new InputError(`--from ${from} is before puzzle 1, on ${startDate}.`);
  if (daysBetween(from, until) >= MAX_RUN_DAYS) {
    throw new InputError('A themed run can last ten years at most.');
  }
  return { from, until, title: title?.replace(/\s+/g, ' ').trim() ?? '' };
}

function noWords(name: string, source: WordFile, game: Game): InputError {
  const [first] = source.faults;
  if (!first) return new InputError(`${name} has no words in it.`);
  const cause = `${name} has no word that this game can use: ${describeLine(remarkOn(first, game.speller))}.`;
  return new InputError([cause, ...lengthAdvice(source, game)].join(' '));
}

function describeIntake(intake: Intake, options: ImportOptions, run: Run | undefined): string[] {
  const { added, dated, defined, hinted } = intake;
  const noun = options.guesses
    ? count(added.length, 'guess', 'guesses')
    : count(added.length, 'answer');
  const lines: string[] = [];
  if (run) {
    const days = daysBetween(run.from, run.until) + 1;
    const title = run.title && ` "${run.title}"`;
    lines.push(`Set a themed run${title} from ${run.from} to ${run.until}: ${someOf(dated)}.`);
    if (dated.length < days)
      lines.push(`${count(dated.length, 'word')} for ${days} days: some repeat.`);
  } else {
    if (added.length > 0) {
      lines.push(
        `${options.replace ? 'Replaced the list with' : 'Added'} ${noun}: ${someOf(added)}.`,
      );
    }
    if (dated.length > 0) lines.push(`Fixed ${count(dated.length, 'date')}: ${someOf(dated)}.`);
  }
  if (defined > 0) lines.push(`Took ${count(defined, 'definition')}.`);
  if (hinted > 0) {
    const hints = `${count(hinted, 'hint')} into ${LIST_FILES.hints}`;
    lines.push(`Took ${hints}, to show before the first guess.`);
  }
  return lines.length > 0 ? lines : ['Nothing new: the game already has these words.'];
}

/** Tells someone who expects their words tomorrow why they will not come, and what to do. */
function describeTiming(game: Game, plan: Plan, { added }: Intake, file: string): string[] {
  const lines: string[] = [];
  if (game.frozen && added.length > 0) {
    const fresh = new Set(added);
    const today = daysBetween(plan.startDate, game.today);
    const index = plan.words.findIndex((word, at) => at >= today && fresh.has(word));
    lines.push(`They come after the running cycle, from ${addDays(plan.startDate, index)}.`);
    lines.push('To play them sooner, import them as a themed run, with --from and --until.');
  }
  if (hasStarterAnswers(game)) {
    lines.push(
      'The starter answers are still in the game. To play only your own words:',
      `  tessera-game words import ${quoted(file)} --replace${game.frozen ? ' --force' : ''}`,
    );
  }
  return lines;
}

export async function importWords(
  context: Context,
  file: string,
  options: ImportOptions,
): Promise<void> {
  const { replace = false, guesses = false, force = false } = options;
  const name = basename(file);
  const bytes = await readBytes(resolve(context.dir, file), file);
  const game = await openGame(context);
  const run = runOf(options, game);
  const restart = replace && !guesses;
  if (restart && game.frozen && !force) {
    throw new InputError(
      "--replace is refused: this game has been built, so players may have today's word and the " +
        'next two. If nobody is playing yet, add --force; otherwise leave out --replace.',
    );
  }
  const dateOrder = options.dayFirst ? 'day-first' : options.monthFirst ? 'month-first' : undefined;
  const source = await readWords(bytes, name, game.speller, { ...options, dateOrder });
  if (source.entries.length === 0) throw noWords(name, source, game);

  if (replace) game.files[guesses ? 'guesses' : 'answers'] = emptyListFile();
  refuseFaults(game.files);
  const lists = listsOf(game.files);
  if (restart) for (const [day, { title }] of lists.dates) if (!title) lists.dates.delete(day);
  let intake: Intake;
  if (guesses) intake = takeGuesses(lists, source.entries, game);
  else
    intake = run
      ? takeRun(lists, source.entries, game, run)
      : takeAnswers(lists, source.entries, game);

  const { plan, forced } = settle(lists, game, { force, restart });
  const texts = editedTexts(game, lists, plan);
  const offensive = guesses
    ? []
    : [...intake.added, ...intake.dated].filter(
        await offensiveTest(game.speller, game.brand.offensive),
      );
  writeFiles(context.dir, texts);

  const lines = describeLeftOut(source, intake.skipped, game, options);
  lines.push(...describeIntake(intake, options, run), ...describeForced(forced));
  if (offensive.length > 0) {
    lines.push(`May offend: ${someOf(offensive)}. "tessera-game words remove" retires a word.`);
  }
  if (!guesses && !game.frozen) lines.push(...lengthAdvice(source, game));
  if (!guesses && !run && !replace) lines.push(...describeTiming(game, plan, intake, file));
  if (game.frozen && texts.size > 0) lines.push(PUBLISH_HINT);
  context.print(lines.join('\n'));
}
