import * as v from 'valibot';
import { href } from '../../core/address.ts';
import { askToPersist } from '../../store/exchange.ts';
import { store } from '../../store/index.ts';
import { isInstalled } from '../../ui/device.ts';
import { pause } from '../../ui/motion.ts';
import { notify } from '../../ui/notices.ts';
import copy from './copy/result.json';

const STREAK_WORTH_KEEPING = 3;
/** The suggestion waits for the medallion. */
const DELAY_MS = 2200;

const suggested = store.value('keepSuggested', false, v.boolean());

/** Safari can erase a site's data after a week away, so this is said once there is a streak to lose. */
export async function suggestKeeping(streak: number): Promise<void> {
  if (streak < STREAK_WORTH_KEEPING || (await suggested.read())) return;
  askToPersist();
  await pause(DELAY_MS);
  suggested.save(true);
  if (isInstalled()) return;
  notify(copy.keepStreak, {
    label: copy.keepHow,
    run: () => (location.hash = href('history', 'keep')),
  });
}
