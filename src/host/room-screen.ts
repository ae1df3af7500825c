import type { Refusal } from '../core/game.ts';
import type { Seat } from '../core/room-protocol.ts';
import type { Child } from '../ui/dom.ts';
import type { ScreenContext } from '../ui/screen.ts';

export type { Seat };

/** One round of a room, as a game's screen has it. */
export interface LiveRound<View = unknown, Move = unknown, Why extends Refusal = Refusal> {
  readonly code: string;
  /** This player's id; null on the host screen. */
  readonly me: string | null;
  /** Who is in the room now. One who has left is not listed, so a view carries its own names. */
  readonly seats: readonly Seat[];
  readonly captain: string;
  /** The server's view, with this player's unanswered moves foreseen. Never changed in place. */
  readonly view: View;
  readonly isOver: boolean;
  /** The server's clock. */
  now(): number;
  /**
   * Shows the move at once and sends it, now or when the connection is back. Resolves to null once
   * it is stored and in `view`, or to the refusal, which `onRefusal` has been given.
   */
  send(move: Move): Promise<Why | Refusal | null>;
  /** Calls `listener` after each change to any of the above. */
  watch(listener: () => void): void;
  /** Hears the game's refusals, of moves from before a reload too. The room words its own. */
  onRefusal(listener: (why: Why, move: Move) => void): void;
  /** Play again and Leave, which keep themselves up to date. Put them in the result. */
  readonly waysOn: HTMLElement;
}

/** What a game gives the room's screen: the default export of its `room.ts`. */
export interface RoomScreen<
  View = unknown,
  Move = unknown,
  Why extends Refusal = Refusal,
  Options = unknown,
> {
  title: string;
  band: string;
  /** Where a player goes on leaving. */
  home: string;
  help(): Child;
  /** A line for the lobby that says what will be played. */
  describe(options: Options): string;
  /** The captain's controls in the lobby. Built once; `change` takes the whole of the new options. */
  chooser?(options: Options, change: (options: Options) => void): HTMLElement;
  /** The view as it will be if the server accepts this player's move. Pure. */
  foresee?(view: View, move: Move, me: string): View;
  /** Draws a round, and then its result, in `context.root`. The signal ends with the round's screen. */
  show(context: ScreenContext, round: LiveRound<View, Move, Why>): void;
}
