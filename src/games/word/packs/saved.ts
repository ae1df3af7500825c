import * as v from 'valibot';
import { store } from '../../../store/index.ts';
import type { Collection, Value } from '../../../store/store.ts';
import { packKind, packResultKind, type MadePack, type PackResult } from './rules/pack.ts';

export interface Seat {
  pack: string;
  id: string;
  name: string;
}

export const packs: Collection<MadePack> = store.collection(packKind);

export const packResults: Collection<PackResult> = store.collection(packResultKind);

/** Who has played each pack on this device. A pack's first is the one who is playing now. */
export const seats: Value<Seat[]> = store.value(
  'packSeats',
  [],
  v.array(v.object({ pack: v.string(), id: v.string(), name: v.string() })),
);

/** The Words field of a pack that has not been made yet. */
export const draftWords: Value<string> = store.value('packDraft', '', v.string());
