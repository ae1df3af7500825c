import type { Day } from '../../../core/calendar.ts';
import { askToPersist } from '../../../store/exchange.ts';
import { plural } from '../../../ui/format.ts';
import { clearToast, say } from '../../../ui/messages.ts';
import { notify } from '../../../ui/notices.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/circle-add.json';
import { chosenCircle, type Controls, type Update } from '../group.ts';
import { revert } from '../rules/changes.ts';
import { startOf } from '../rules/ledger.ts';
import { countNew } from '../rules/preview.ts';
import type { Circle } from '../saved.ts';
import { shortDay } from './phrases.ts';

/** Takes down the last offer to undo. There is one at a time, and it ends with the screen. */
let withdraw: (() => void) | undefined;
export const withdrawUndo = (): void => withdraw?.();
addEventListener('hashchange', withdrawUndo);

export function offerUndo(message: string, undo: () => Promise<void>): void {
  withdrawUndo();
  clearToast();
  withdraw = notify(message, { label: copy.undo, run: () => void undo() });
}

/** Says that the seasons would move, or have moved, if the start does. */
export function startMove(was: Day, day: Day, sentence = copy.movesStart): string {
  return was === day ? '' : fill(sentence, { was: shortDay(was), day: shortDay(day) });
}

function report(
  { change }: Controls,
  message: string,
  before: Circle,
  changed: Circle,
  undone = copy.changeUndone,
): void {
  const hasSeasons = [before, changed].every(
    ({ entries, edits }) => entries.length + edits.length > 0,
  );
  const moved = hasSeasons && startMove(startOf(before), startOf(changed), copy.movedStart);
  offerUndo(moved ? `${message}. ${moved}` : message, async () => {
    const saved = await change((circle, now) =>
      circle.id === before.id ? revert(circle, before, changed, now) : circle,
    );
    if (saved) say(undone);
  });
}

/** Makes a change, says so, and offers to undo it. False if it was refused. */
export async function changeWithUndo(
  controls: Controls,
  message: string,
  update: Update,
): Promise<boolean> {
  const saved = await controls.change(update);
  if (saved) report(controls, message, saved.before!, saved.changed);
  return saved !== undefined;
}

/** Saves what an import or an invitation makes of a circle, opens its table, and offers to undo. */
export async function saveAndOpen(
  controls: Controls,
  id: string,
  update: (stored: Circle | undefined) => Circle,
  isMerge = false,
): Promise<boolean> {
  const saved = await controls.save(id, update);
  if (!saved) return false;
  const { before, changed: circle, canUndo } = saved;
  chosenCircle.save(id);
  void askToPersist();
  await controls.show();
  const added = countNew(before, circle);
  if (added > 0 && !canUndo) {
    say(plural(copy.added, added));
  } else if (added > 0) {
    report(
      controls,
      plural(copy.added, added),
      before ?? { ...circle, entries: [] },
      circle,
      copy.undone,
    );
  } else if (before && isMerge) {
    report(controls, copy.circleMerged, before, circle);
  } else say(before ? copy.nothingAdded : copy.started);
  return true;
}
