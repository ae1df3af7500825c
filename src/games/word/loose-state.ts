import { brand } from 'virtual:brand';
import { isDay } from '../../core/calendar.ts';
import { isObject, isStrings } from '../../core/json.ts';
import { seededRandom } from '../../core/random.ts';
import { takeIn } from '../../store/history.ts';
import { looseItem, type LooseItem } from '../../store/loose-item.ts';
import { store } from '../../store/index.ts';
import { isPlayer, player } from '../../store/player.ts';
import { defaultSettings, settings } from '../../store/settings.ts';
import { notify } from '../../ui/messages.ts';
import copy from './copy/loose.json';
import { RECENT_WORDS } from './rules/practice.ts';
import { readLooseState, toTime, type LooseState } from './rules/loose-state.ts';
import { SAMPLE_VERSION } from './rules/samples.ts';
import { showSamples } from './samples.ts';
import { madePuzzles, practiceKey, PUZZLES, recentPractice } from './saved-extras.ts';
import { coverDay, seenHelp, wordRounds } from './saved.ts';

/** Named by the game's id, so that another game on this origin never takes it. */
export const looseState: LooseItem = looseItem(`${brand.id}.word-guess.v1`);

/** How far the text with this fingerprint got, when it had to stay in localStorage. */
const progress = store.value<string[]>('looseState', [], isStrings);

function takeValues({ rest, rounds, hadSamples }: LooseState): void {
  if (isObject(rest.player)) {
    const found = { ...player.get(), ...rest.player, createdAt: toTime(rest.player.createdAt, 0) };
    if (isPlayer(found)) player.set(found);
  }
  const chosen = isObject(rest.settings) ? rest.settings : {};
  for (const [name, usual] of Object.entries(defaultSettings)) {
    if (typeof chosen[name] === typeof usual) settings.change({ [name]: chosen[name] });
  }
  if (isStrings(rest.recentPractice)) recentPractice.set(rest.recentPractice.slice(-RECENT_WORDS));
  if (rest.seenHelp === true) seenHelp.set(true);
  if (isDay(rest.coverDay) && rest.coverDay > coverDay.get()) coverDay.set(rest.coverDay);
  if (rest.sampleVersion === SAMPLE_VERSION && !hadSamples) showSamples(false);
  const practice = rounds.findLast(
    ({ mode, status }) => mode === 'practice' && status === 'playing',
  );
  if (practice) practiceKey.set(practice.key);
}

async function take(): Promise<void> {
  const text = looseState.read();
  if (text === null) return;
  const fingerprint = String(seededRandom(text)());
  const [seen, stage] = await progress.read();
  if (seen === fingerprint && stage === 'done') return;
  const state = readLooseState(text, brand, brand.tries);
  if (state !== 'damaged') {
    const { rounds, puzzles } = state;
    // A second try must not undo what the player has changed since the first.
    if (seen !== fingerprint) takeValues(state);
    progress.set([fingerprint, 'values']);
    const made = puzzles.map((puzzle) => ({
      collection: PUZZLES,
      id: puzzle.id,
      merge: () => puzzle,
    }));
    await takeIn(rounds, made).catch(async (error: unknown) => {
      // Without the database the journal serves, and the original stays as the safer copy.
      if (seen !== fingerprint) {
        rounds.forEach((round) => wordRounds.save(round));
        await Promise.all(puzzles.map((puzzle) => madePuzzles.save(puzzle.id, puzzle)));
      }
      throw error;
    });
    if (state.unread === 0) {
      looseState.remove();
      return progress.set([]);
    }
  }
  notify(copy.unread);
  progress.set([fingerprint, 'done']);
}

let taking: Promise<void> | undefined;

/** Takes in state found in localStorage. It is removed only once all of it is safely stored. */
export const takeInLooseState = (): Promise<void> => (taking ??= take().catch(() => {}));
