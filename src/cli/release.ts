import type { FileTexts } from '../build/words/list-texts.ts';
import { listsOf, refuseFaults, type Lists } from '../build/words/lists.ts';
import { settle, type Settled } from '../build/words/settle.ts';
import { InputError } from '../maker/game-folder.ts';
import { formatSchedule, SCHEDULE_FILE } from '../maker/schedule/schedule-file.ts';
import { isUnderCi, type Context } from './context.ts';
import type { Game } from './game.ts';

export interface Release extends Settled {
  lists: Lists;
  /** The schedule file, if it must be written. */
  texts: FileTexts;
}

/** What a preview shows. A draft stays a draft. */
export function prepareDraft(game: Game): Release {
  refuseFaults(game.files);
  const lists = listsOf(game.files);
  return { ...settle(lists, game), lists, texts: new Map() };
}

/** What a build will promise players. Changes no file. */
export function prepareRelease(context: Context, game: Game, force: boolean): Release {
  refuseFaults(game.files);
  const lists = listsOf(game.files);
  const settled = settle(lists, game, { force });
  if (settled.plan === game.frozen) return { ...settled, lists, texts: new Map() };
  if (isUnderCi(context)) {
    const state = game.frozen ? 'is behind the edits to the words' : 'does not exist yet';
    throw new InputError(
      `${SCHEDULE_FILE} ${state}, and a build under CI cannot commit it. ` +
        `Run "tessera-game build" (or "npm run build") on your own computer, then commit ${SCHEDULE_FILE}.`,
    );
  }
  return { ...settled, lists, texts: new Map([[SCHEDULE_FILE, formatSchedule(settled.plan)]]) };
}
