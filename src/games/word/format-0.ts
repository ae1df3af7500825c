import * as v from 'valibot';
import { brand } from 'virtual:brand';
import { isDay } from '../../core/calendar.ts';
import { isStrings } from '../../core/json.ts';
import { keyed } from '../../core/kind.ts';
import { seededRandom } from '../../core/random.ts';
import { roundKind } from '../../core/round-merge.ts';
import { chosenSettings } from '../../core/settings.ts';
import { restore } from '../../store/exchange.ts';
import { store } from '../../store/index.ts';
import { format0 } from '../../store/older.ts';
import { player, playerSchema } from '../../store/player.ts';
import { settings } from '../../store/settings.ts';
import { notify } from '../../ui/notices.ts';
import copy from './copy/loose.json';
import { madePuzzles } from './made-puzzles.ts';
import { readFormat0, toTime, type Format0 } from './rules/format-0.ts';
import { rules } from './rules/game.ts';
import { RECENT_WORDS } from './rules/practice.ts';
import { coverDay, recentPractice, seenHelp, wordRounds } from './saved.ts';

/** How far the text with this fingerprint got, when it had to stay in localStorage. */
const progress = store.value<string[]>('looseState', [], v.array(v.string()));

function takeValues({ rest, hadSamples }: Format0): void {
  const found = { ...player.peek(), ...(rest.player as object) };
  const joined = { ...found, createdAt: toTime(found.createdAt, 0) };
  if (v.is(playerSchema, joined)) player.save(joined);
  const chosen = { ...(rest.settings as object), name: found.name || undefined };
  settings.change(chosenSettings((name) => chosen[name as never]));
  if (rest.sampleVersion === 1 && !hadSamples) settings.change({ samples: 'removed' });
  if (isStrings(rest.recentPractice)) recentPractice.save(rest.recentPractice.slice(-RECENT_WORDS));
  if (rest.seenHelp === true) seenHelp.save(true);
  if (isDay(rest.coverDay) && rest.coverDay > coverDay.peek()) coverDay.save(rest.coverDay);
}

/** Takes in a state kept as one text, which is removed only once all of it is safely stored. */
export async function takeInFormat0(text: string): Promise<void> {
  const fingerprint = String(seededRandom(text)());
  const [seen, stage] = progress.peek();
  if (seen === fingerprint && stage === 'done') return;
  const state = readFormat0(text, brand);
  if (state !== 'damaged') {
    const { puzzles } = state;
    const rounds = state.rounds.filter(({ turns }) => turns.length > 0);
    // A second try must not undo what the player has changed since the first.
    if (seen !== fingerprint) takeValues(state);
    progress.save([fingerprint, 'values']);
    const records = [...keyed(roundKind(rules), rounds), ...keyed(madePuzzles.kind, puzzles)];
    await restore(store, records).catch((error: unknown) => {
      // Without the database the journal serves, and the original stays as the safer copy.
      if (seen !== fingerprint) {
        for (const round of rounds) void wordRounds.save(round);
        for (const puzzle of puzzles) void madePuzzles.save(puzzle.id, puzzle);
      }
      throw error;
    });
    if (state.unread === 0) {
      format0.remove();
      return progress.save([]);
    }
  }
  notify(copy.unread);
  progress.save([fingerprint, 'done']);
}
