import * as v from 'valibot';
import type { Place } from '../../core/round.ts';
import { store } from '../../store/index.ts';
import type { Try } from './rules/game.ts';

/** What was typed in a round. It stays on the device, so no server ever keeps a clue's text. */
export interface Written {
  draft: string;
  /** Each clue that was sent, by `tryKey`. */
  clues: Record<string, string>;
}

const records = store.collection<Written>({
  name: 'inkling-clues',
  schema: v.object({ draft: v.string(), clues: v.record(v.string(), v.string()) }),
  merge: 'latest',
  scope: 'device',
  atHand: 'latest',
});

/** Not the try's index, which changes when another device's clues are merged in. */
const tryKey = ({ length, guesses }: Try): string => [length, ...guesses].join(' ');

export interface Notes {
  draft: string;
  saveDraft(draft: string): void;
  saveClue(tried: Try, clue: string): void;
  /** Nothing for a clue that was written on another device. */
  clueOf(tried: Try): string | undefined;
}

export async function openNotes({ mode, key }: Place): Promise<Notes> {
  const id = `${mode}/${key}`;
  const opened = (await records.read(id)) ?? { draft: '', clues: {} };
  const latest = (): Written => records.peek(id) ?? opened;
  return {
    draft: opened.draft,
    saveDraft: (draft) => void records.save(id, { ...latest(), draft }),
    saveClue: (tried, clue) =>
      void records.save(id, { draft: '', clues: { ...latest().clues, [tryKey(tried)]: clue } }),
    clueOf: (tried) => latest().clues[tryKey(tried)],
  };
}
