import type { Place } from '../../core/round.ts';
import { heldKeys } from './saved.ts';

/** A guess entered before the word lists came, and the keys after it. They outlive a reload. */
export interface EarlyKeys {
  /** What an earlier page of this game left waiting. */
  leftOver: string[];
  hold(guess: string): void;
  /** Takes the key if a guess is waiting. */
  take(key: string): boolean;
  /** Ends the wait, and gives the keys to play next: none unless the guess could be checked. */
  release(checked: boolean): string[];
}

export function createEarlyKeys({ mode, key }: Pick<Place, 'mode' | 'key'>): EarlyKeys {
  const [storedMode, storedKey, ...stored] = heldKeys.peek();
  let waiting: string[] | undefined;
  let stranded = false;

  return {
    leftOver: storedMode === mode && storedKey === key ? stored : [],
    hold(guess) {
      waiting = [];
      heldKeys.save([mode, key, ...guess, 'enter']);
    },
    take(pressed) {
      waiting?.push(pressed);
      if (waiting || stranded) heldKeys.save(waiting ? [...heldKeys.peek(), pressed] : []);
      stranded = false;
      return !!waiting;
    },
    release(checked) {
      const next = waiting ?? [];
      waiting = undefined;
      // Leaving the page fails the request too, so the keys stay stored until another is pressed.
      stranded = !checked;
      if (stranded) return [];
      heldKeys.save([]);
      return next;
    },
  };
}
