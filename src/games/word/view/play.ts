import { brand } from 'virtual:brand';
import { h, type Child } from '../../../ui/dom.ts';
import { feedback } from '../../../ui/feedback.ts';
import { createKeyboard } from '../../../ui/keyboard.ts';
import { freeNetwork } from '../../../ui/loading.ts';
import { announce, clearToast, reportMissingPart, warn } from '../../../ui/messages.ts';
import { motionIsOn, pause } from '../../../ui/motion.ts';
import { BLANK, listenForKeys } from '../../../ui/typing.ts';
import copy from '../copy/play.json';
import { cluesFor, type Clue } from '../rules/constraints.ts';
import { letterStates, type WordRound } from '../rules/game.ts';
import { wordRounds } from '../saved.ts';
import { createSession, type GameAddress, type Session } from '../session.ts';
import { createBoard, EDGE_ON_MS, TURN_MS } from './board.ts';
import { createEarlyKeys } from './early-keys.ts';
import { clueText, endText, refusalText } from './phrases.ts';

export interface PlayOptions extends GameAddress {
  signal: AbortSignal;
  /** Sees each key first, and returns false to keep it from the board. */
  beforeKey?(key: string): boolean;
  /** Called whenever the stored game may have changed. */
  onUpdate?(round: WordRound | undefined): void;
  /** The result panel's last row. */
  resultFooter?(): Child;
  /** Makes that row a countdown, and then a button that calls this. */
  onNewDay?(): void;
}

export interface Play {
  /** Prepend a `.note` to show it above the board. */
  el: HTMLElement;
  session: Session;
  isTyping(): boolean;
}

const STAGGER_MS = 170;
const WAVE_MS = 560;
const PITCHES = { set: 'high', near: 'middle', out: 'low' } as const;

/** A board and keyboard playing one game, and its result once it is over. */
export function createPlay(options: PlayOptions): Play {
  const { mode, key, signal } = options;
  const length = brand.wordLength;
  const session = createSession(options);
  const board = createBoard(length, session.round()?.limit ?? brand.tries, () => onKey(BLANK));
  const keyboard = createKeyboard(brand.language.keyboard, onKey, signal);
  const el = h('div', { class: 'play' }, board.el, keyboard.el);
  const early = createEarlyKeys(options);
  let round: WordRound | undefined;
  let clues: Clue[] = [];
  let draft = '';
  /** While a guess made here is being revealed, how many tiles have turned. */
  let turned = Infinity;
  let reveals = Promise.resolve();
  let lastOwnRow = -1;
  let result: Promise<HTMLElement | undefined> | undefined;
  let resultOf = '';

  const isOver = (): boolean => !!round && round.status !== 'playing';
  const isFull = (): boolean => draft.length === length && !draft.includes(BLANK);

  function render(): void {
    const unknown = isFull() && session.isUnknown(draft);
    board.update({ clues, turned, draft, unknown, over: isOver() && turned === Infinity });
    keyboard.update(letterStates(clues, turned), copy as never);
  }

  function showResult(fresh: boolean): void {
    const finished = round!;
    resultOf = `${finished.moves}${finished.status}`;
    const { onNewDay, resultFooter } = options;
    result ??= import('./result.ts').then(
      ({ appendResult }) =>
        appendResult(el, finished, { fresh, signal, onNewDay, footer: resultFooter?.() }),
      () => void reportMissingPart(),
    );
  }

  function sync(): void {
    round = session.round();
    clues = round ? cluesFor(round.moves, round.puzzle.answer) : [];
    if (isOver()) draft = '';
    render();
    options.onUpdate?.(round);
    if (result && resultOf !== `${round?.moves}${round?.status}`) {
      // The game was erased or restored under the page, or another tab's last guess raced this one's.
      void result.then((panel) => panel?.remove());
      result = undefined;
    }
    if (isOver() && turned === Infinity) showResult(false);
  }

  async function reveal(row: number, waited: boolean): Promise<void> {
    const clue = clues[row];
    // A guess that waited for the word lists is not kept waiting again: its first tile is edge-on.
    const start = waited ? -EDGE_ON_MS : 0;
    if (clue && motionIsOn() && !signal.aborted) {
      const turns = clue.marks.map(async (mark, column) => {
        const delay = start + column * STAGGER_MS;
        // Each turn starts in a task of its own, to keep Enter's short.
        if (delay >= 0) await pause(delay);
        board.turnTile(row * length + column, Math.min(delay, 0));
        if (delay >= 0) await pause(EDGE_ON_MS);
        turned = row * length + column + 1;
        if (!signal.aborted) feedback(PITCHES[mark]);
        render();
      });
      await Promise.all(turns);
      await pause(TURN_MS - EDGE_ON_MS);
    } else clue?.marks.forEach((mark, column) => setTimeout(feedback, column * 90, PITCHES[mark]));
    if (signal.aborted) return;
    const isLast = row >= clues.length - 1;
    if (clue) announce(`${clueText(clue)} ${isLast ? endText(round!) : ''}`);
    if (isLast && round?.status === 'won') {
      feedback('win');
      board.liftRow(row);
      if (motionIsOn()) await pause(WAVE_MS);
    }
    // Another tab's guesses arrive without a reveal of their own.
    turned = row < lastOwnRow ? (row + 1) * length : Infinity;
    render();
    if (isOver() && turned === Infinity) showResult(true);
  }

  function refuse(text: string): void {
    warn(text);
    feedback('refuse');
    board.shakeRow(clues.length);
  }

  /** Returns false when the guess could not be checked. */
  function submit(waited = false): boolean {
    const word = draft;
    const wasTurned = turned;
    // Set before the store tells its watchers, so that the new row does not flash its colours.
    turned = Math.min(turned, (session.round()?.moves.length ?? 0) * length);
    draft = '';
    const refusal = session.guess(word);
    if (refusal) {
      [turned, draft] = [wasTurned, word];
      refuse(refusal === 'unchecked' ? copy.unchecked : refusalText(refusal));
      return refusal !== 'unchecked';
    }
    clearToast();
    const row = (lastOwnRow = round!.moves.indexOf(word));
    reveals = reveals.then(() => reveal(row, waited));
    return true;
  }

  async function submitWhenPrepared(): Promise<void> {
    early.hold(draft);
    await session.prepare();
    // If the screen was left, the keys stay stored for when this game is next on it.
    if (!signal.aborted) early.release(isOver() || submit(true)).forEach(onKey);
  }

  function onKey(pressed: string): void {
    if (options.beforeKey?.(pressed) === false || isOver() || early.take(pressed)) return;
    if (pressed === 'enter') {
      if (!isFull()) refuse(copy.short);
      else if (session.isPrepared()) submit();
      else void submitWhenPrepared();
      return;
    }
    feedback('key');
    // In a full row, a letter takes the place of the first blank.
    const at = draft.length < length ? draft.length : draft.indexOf(BLANK);
    if (pressed === 'backspace') draft = draft.slice(0, -1);
    else if (at >= 0) {
      draft = draft.slice(0, at) + pressed + draft.slice(at + 1);
      if (isFull() && session.isUnknown(draft) && mode !== 'custom') announce(copy.unknown);
    }
    render();
  }

  function onPhysicalKey(pressed: string): void {
    keyboard.press(pressed);
    onKey(pressed);
  }

  sync();
  wordRounds.watch(sync, signal);
  queueMicrotask(() => early.leftOver.forEach(onKey));
  listenForKeys({ onKey: onPhysicalKey, isListening: () => !isOver() }, signal);
  void session.prepare().then(() => {
    render();
    // A guess that was waiting is painted first.
    setTimeout(freeNetwork, 50);
  });
  void wordRounds.read(mode, key);
  return { el, session, isTyping: () => draft !== '' };
}
