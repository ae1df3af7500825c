import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { isDay, type Day } from '../core/calendar.ts';
import type { Context } from './context.ts';
import { plainMessage } from './failure.ts';
import { whileLocked } from './lock.ts';
import { ownPackage } from './manifest.ts';

// Each command is imported when it runs, so that none pays for the bundler or the spreadsheet reader.

function day(text: string): Day {
  if (isDay(text)) return text;
  throw new InvalidArgumentError('Write a date as YYYY-MM-DD, such as 2030-04-01.');
}

const wholeNumber =
  (least: number, most: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };

function lengths(text: string): number | number[] {
  const [, shortest, longest] = /^([4-8])(?:[-–]([4-8]))?$/.exec(text) ?? [];
  if (shortest && !longest) return Number(shortest);
  if (shortest && longest && shortest <= longest) return [Number(shortest), Number(longest)];
  throw new InvalidArgumentError('Give a whole number from 4 to 8, or a range such as 4-7.');
}

const VERBOSE_HELP = 'list every line, where many of one kind would be counted';
const FORCE_HELP = 'change days that players may already have, and say which';

function addWordsCommands(words: Command, context: Context): void {
  const runOption = (flags: string, help: string): Option =>
    new Option(flags, help).conflicts(['replace', 'guesses']);
  words
    .command('import')
    .description('add answers from a text, CSV, TSV, JSON or .xlsx file')
    .argument('<file>', 'the words, with definitions, hints and dates if you like')
    .option('--replace', 'drop the present answers first (refused after the first build)')
    .option('--force', FORCE_HELP)
    .option('--guesses', 'add accepted guesses instead of answers')
    .addOption(runOption('--from <date>', 'the first day of a themed run').argParser(day))
    .addOption(runOption('--until <date>', 'the last day of the run').argParser(day))
    .addOption(runOption('--title <title>', 'what Today calls the run'))
    .option('--column <column>', 'where the words are: a heading, a number, or "all"')
    .option('--sheet <sheet>', 'which sheet, or list in JSON or source code: a name or a number')
    .option('--skip <lines>', 'how many lines come before the first word', wholeNumber(0, 1000))
    .addOption(new Option('--day-first', 'read 03/04/2030 as 3 April').conflicts('monthFirst'))
    .option('--month-first', 'read 03/04/2030 as 4 March')
    .option('--verbose', VERBOSE_HELP)
    .action((file, options) =>
      whileLocked(context, async () =>
        (await import('./commands/import.ts')).importWords(context, file, options),
      ),
    );
  words
    .command('list')
    .description('print the answers, sorted, one a line')
    .action(async () => (await import('./commands/list.ts')).listWords(context));
  words
    .command('remove')
    .description('retire answers')
    .argument('<word...>')
    .option('--force', FORCE_HELP)
    .action((given, options) =>
      whileLocked(context, async () =>
        (await import('./commands/remove.ts')).removeWords(context, given, options),
      ),
    );
  words
    .command('check')
    .description('check length, alphabet, duplicates, offensive words, plurals and repeats')
    .option('--verbose', VERBOSE_HELP)
    .action(async (options) => (await import('./commands/check.ts')).checkWords(context, options));
}

function addServerCommands(server: Command, context: Context): void {
  const load = (): Promise<typeof import('./commands/server.ts')> => import('./commands/server.ts');
  server.action(async () => (await load()).runServer(context));
  server
    .command('build')
    .description('build the server and its site, to start with "node DIR/main.js"')
    .argument('<dir>', 'the folder to write')
    .addOption(new Option('--preview').hideHelp())
    .action(async (dir, options) => (await load()).buildServer(context, dir, options));
  server
    .command('backup')
    .description("write the server's database to a file")
    .argument('<file>')
    .action(async (file) => (await load()).backUp(context, file));
  server
    .command('restore')
    .description('fill an empty database from a backup')
    .argument('<file>')
    .action(async (file) => (await load()).restore(context, file));
}

function addCommands(program: Command, context: Context): void {
  program
    .command('init')
    .description('make a game folder that builds as it is')
    .argument('<dir>', 'the folder to make')
    .option('--name <name>', "the game's name (default: the folder's)")
    .option('--language <code>', 'a language code, such as en, es, de or fr', 'en')
    .option('--length <letters>', 'letters in a word, 4 to 8, or a range such as 4-7', lengths, 5)
    .option('--logo <file>', 'a PNG or SVG file, which is copied into the folder')
    .option('--alphabet <letters>', 'the letters, for a language that is not built in')
    .action(async (dir, options) =>
      (await import('./commands/init.ts')).initGame(context, dir, options),
    );
  addWordsCommands(
    program.command('words').description('import, list, remove or check words'),
    context,
  );
  program
    .command('translate')
    .description('write languages/CODE.json to fill in, keeping what is translated')
    .argument('[code]', "a language code (default: the game's)")
    .option('--server', 'include the strings that only a site with a server shows')
    .action((code, options) =>
      whileLocked(context, async () =>
        (await import('./commands/translate.ts')).writeLanguage(context, code, options),
      ),
    );
  program
    .command('schedule')
    .description('print DATE NUMBER WORD, a day a line')
    .option('--from <date>', 'the first day (default: today, or puzzle 1 if that is later)', day)
    .option('--days <count>', 'how many days', wholeNumber(1, 100_000), 30)
    .action(async (options) =>
      (await import('./commands/schedule.ts')).printSchedule(context, options),
    );
  program
    .command('build')
    .description('write the static site to dist/; the first build fixes the schedule')
    .option('--force', FORCE_HELP)
    .action((options) =>
      whileLocked(context, async () =>
        (await import('./commands/build.ts')).buildGame(context, options),
      ),
    );
  program
    .command('serve')
    .description('preview the game on this computer, rebuilding on change')
    .option('--port <port>', 'the port (default: $PORT, or the first free one from 4173)')
    .action(async (options) => (await import('./commands/serve.ts')).serveGame(context, options));
  addServerCommands(
    program.command('server').description('serve the game with accounts, sync, boards and groups'),
    context,
  );
}

/** Runs one command line, and returns its exit code. */
export async function runCommand(
  args: string[],
  context: Context,
  complain: (text: string) => void,
): Promise<number> {
  const program = new Command('tessera-game')
    .description('Make your own daily word game. Commands act on the current folder.')
    .version(ownPackage.version)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => context.print(text.trimEnd()),
      writeErr: (text) => complain(text.trimEnd()),
    });
  addCommands(program, context);
  try {
    await program.parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode;
    if (context.env.TESSERA_DEBUG) throw error;
    complain(`error: ${plainMessage(error)}`);
    return 1;
  }
}
