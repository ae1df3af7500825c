import { brand } from 'virtual:brand';
import type { Day } from '../../core/calendar.ts';
import { isOffensiveName } from '../../core/offensive.ts';
import { addResults, separateNamesakes } from '../../features/circle/rules/changes.ts';
import { withoutTilde } from '../../features/circle/rules/chat/names.ts';
import type { Circle, Slot } from '../../features/circle/rules/circle.ts';
import { startOf } from '../../features/circle/rules/ledger.ts';
import type { CircleChange } from '../../features/circle/rules/live.ts';
import { memoize } from '../../features/circle/rules/memoize.ts';
import { mergeCircles } from '../../features/circle/rules/merge.ts';
import { fill } from '../../ui/text.ts';
import { digestOf } from '../codes.ts';
import { refuse } from '../http/route.ts';
import { ownerOnly } from './access.ts';
import copy from './copy/online-circle-mail.json';

/** A chat cannot be edited, so a name in it that could offend gets a stand-in, the same each time. */
export const fitName: (name: string) => string = memoize((name) =>
  isOffensiveName(name, brand.language.code)
    ? fill(copy.standIn, { n: parseInt(digestOf(name).slice(0, 8), 16) % 10_000 })
    : name,
);

function withFitNames(change: CircleChange): Required<Omit<CircleChange, 'settings'>> {
  const { settings, aliases = [], apart = [], entries = [], edits = [], undone = [] } = change;
  const chosen = [settings?.name, ...aliases.map(({ from, to }) => to !== from && to)];
  const name = chosen.find((one) => one && fitName(one) !== one);
  if (name) refuse(400, 'offensiveName', 'A name that was chosen could offend.', { name });
  const renamed = <T extends Slot>(slot: T): T => ({ ...slot, player: fitName(slot.player) });
  return {
    aliases: aliases.map(({ from, to, at }) => ({
      from: fitName(from),
      to: to && fitName(to),
      at,
    })),
    apart: apart.map((pair) => pair.split('\n').map(fitName).sort().join('\n')),
    // Only a round that the server has replayed may pass for a player's own.
    entries: entries.map((entry) => ({ ...renamed(entry), sender: undefined })),
    edits: edits.map(renamed),
    undone,
  };
}

/** The start is always set, or it would follow whichever results a member may see. */
export function changedByOwner(circle: Circle, change: CircleChange, today: Day): Circle {
  const { settings = circle.settings } = change;
  const merged = mergeCircles(circle, { ...circle, ...withFitNames(change), settings });
  const start = merged.settings.start ?? [startOf(merged), today].sort()[0]!;
  return { ...merged, settings: { ...merged.settings, start } };
}

/** A member can do what pasting a chat does, and the server's clock stamps it. */
export function changedByMember(circle: Circle, change: CircleChange, now: number): Circle {
  const { aliases, entries, edits, undone } = withFitNames(change);
  const isRenaming = aliases.some(({ from, to }) => from !== to || from === withoutTilde(from));
  if (change.settings || isRenaming || edits.length + undone.length > 0) ownerOnly();
  const namesakes = aliases.map(({ from }) => from);
  return addResults(separateNamesakes(circle, namesakes), entries, now);
}
