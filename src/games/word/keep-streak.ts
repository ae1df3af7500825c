import { askToPersist } from '../../store/history.ts';
import { store } from '../../store/index.ts';
import { isInstalled } from '../../ui/device.ts';
import { notify } from '../../ui/messages.ts';
import { pause } from '../../ui/motion.ts';
import copy from './copy/result.json';

const STREAK_WORTH_KEEPING = 3;
/** The suggestion waits for the medallion. */
const DELAY_MS = 2200;

const suggested = store.value('keepSuggested', false, (data) => data === true);

/** Safari can erase a site's data after a week away, so this is said once there is a streak to lose. */
export async function suggestKeeping(streak: number): Promise<void> {
  if (streak < STREAK_WORTH_KEEPING || (await suggested.read())) return;
  void askToPersist();
  await pause(DELAY_MS);
  suggested.set(true);
  if (isInstalled()) return;
  notify(copy.keepStreak, { label: copy.keepHow, run: () => (location.hash = '#/history/keep') });
}
