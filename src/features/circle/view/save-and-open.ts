import { askToPersist } from '../../../store/exchange.ts';
import { plural } from '../../../ui/format.ts';
import { say } from '../../../ui/messages.ts';
import { notify } from '../../../ui/notices.ts';
import copy from '../copy/circle-add.json';
import { chosenCircle, type Controls } from '../group.ts';
import { lastBatch, undoImport } from '../rules/changes.ts';
import { circles, type Circle } from '../saved.ts';

/** Saves what an import or an invitation makes of a circle, opens its table, and offers to undo. */
export async function saveAndOpen(
  { change, show, signal }: Controls,
  id: string,
  update: (stored: Circle | undefined) => Circle,
): Promise<void> {
  const before = await circles.read(id);
  const circle = update(before);
  await circles.save(id, circle);
  chosenCircle.save(id);
  void askToPersist();
  await show();
  const added = circle.entries.length - (before?.entries.length ?? 0);
  if (added === 0) return say(before ? copy.nothingAdded : copy.started);
  const undo = async (): Promise<void> => {
    await change((stored) => undoImport(stored, lastBatch(circle)));
    say(copy.undone);
  };
  const dismiss = notify(plural(copy.added, added), { label: copy.undo, run: undo });
  signal.addEventListener('abort', dismiss);
}
