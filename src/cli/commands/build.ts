import { join } from 'node:path';
import { untranslated } from '../../build/brand/untranslated.ts';
import { packDictionary } from '../../build/words/packs.ts';
import { SCHEDULE_FILE } from '../../maker/schedule/schedule-file.ts';
import type { Context } from '../context.ts';
import { everyAnswer, hasStarterAnswers, openGame } from '../game.ts';
import { prepareRelease } from '../release.ts';
import {
  count,
  describeForced,
  describeMissingList,
  describeUntranslated,
  NO_DICTIONARY,
} from '../wording.ts';
import { discardOnExit, stagingPath, writeFiles } from '../write-files.ts';

export async function buildGame(
  context: Context,
  { force = false }: { force?: boolean },
): Promise<void> {
  const game = await openGame(context);
  const release = prepareRelease(context, game, force);
  const { writeSite } = await import('../site.ts');
  const staged = stagingPath(join(context.dir, 'dist'));
  const cleanUp = discardOnExit(staged);
  try {
    await writeSite(context.dir, game, release, staged);
    writeFiles(context.dir, release.texts, ['dist']);
  } finally {
    cleanUp();
  }

  const { lists, texts, forced } = release;
  const lines = [
    `Built ${game.brand.name} into dist/, with ${count(everyAnswer(lists).size, 'answer')}.`,
  ];
  lines.push(...describeForced(forced));
  if (texts.size > 0) {
    const change = game.frozen
      ? 'is up to date with your edits'
      : 'now fixes the word of every day';
    lines.push(`${SCHEDULE_FILE} ${change}: commit it.`);
  }
  if (!game.frozen && hasStarterAnswers(game)) {
    lines.push(
      'It has the starter answers. To play only your own words, before anybody starts:',
      '  tessera-game words import FILE --replace --force',
    );
  }
  if (lists.guesses.length === 0 && (await packDictionary(game.speller)).length === 0)
    lines.push(NO_DICTIONARY);
  if (game.brand.familySafe) lines.push(...describeMissingList(game.brand));
  lines.push(...describeUntranslated(untranslated(game.brand)));
  context.print(lines.join('\n'));
}
