import type { Child } from './dom.ts';

export interface ScreenContext {
  /** The screen's own element, empty and already in the page. */
  root: HTMLElement;
  /** Aborts when the screen is left: give it to listeners, timers and workers. */
  signal: AbortSignal;
  /** The parts of the address after the route's name: `['12']` for `#/day/12`. */
  path: string[];
  /** The address of the screen before this one, in this visit. */
  cameFrom?: string;
  /** Sets the band's heading and the page title. */
  setHeading(title: string, detail?: string): void;
  /** Colours the band by a token such as `--band-a`. */
  setBand(token: string): void;
  /** Puts controls at the band's far end. */
  setActions(...actions: Child[]): void;
  /** Where there is a shelf: a link to the game to play after this one today, or word that none is left. */
  nextGame?(gameId: string): Promise<HTMLElement>;
  /** Builds the screen afresh for the current address. */
  reopen(): void;
}

export type Screen = (context: ScreenContext) => void | Promise<void>;
