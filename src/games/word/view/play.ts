import { brand } from 'virtual:brand';
import { isOver } from '../../../core/round.ts';
import { settings } from '../../../store/settings.ts';
import { feedback } from '../../../ui/feedback.ts';
import { swapWideKeys } from '../../../ui/keyboard.ts';
import { freeNetwork } from '../../../ui/loading.ts';
import { announce, clearToast, warn } from '../../../ui/messages.ts';
import { shake } from '../../../ui/motion.ts';
import { listenForKeys } from '../../../ui/typing.ts';
import copy from '../copy/play.json';
import { createEarlyKeys } from '../early-keys.ts';
import { isListed, lists, loadLists } from '../lists.ts';
import { isFull, typed } from '../rules/draft.ts';
import type { WordMove, WordRound } from '../rules/game.ts';
import { wordRounds } from '../saved.ts';
import { openWordSession, type WordOpening } from '../session.ts';
import { rowsOf, setUpBoard } from './board.ts';
import { showListedHint } from './hint.ts';
import { playMarkup } from './markup.ts';
import { refusalText } from './phrases.ts';
import { createStage, type StageOptions } from './stage.ts';

export interface PlayOptions extends WordOpening, StageOptions {
  /** The board's columns and rows for a game that has not begun, if not the brand's. */
  length?: number;
  tries?: number;
  /** The board and keyboard, where they are set up already. */
  el?: HTMLElement;
  /** Keys that were pressed on them before now. */
  pressed?: string[];
  /** Sees each key first, and returns false to keep it from the board. */
  beforeKey?(key: string): boolean;
  /** Called whenever the stored game may have changed. */
  onUpdate?(round: WordRound | undefined): void;
}

export interface Play {
  el: HTMLElement;
  round(): WordRound | undefined;
  /** Makes a move other than a guess, once the word lists are here. Resolves to whether it was kept. */
  act(move: WordMove): Promise<boolean>;
  isTyping(): boolean;
}

/** Letters that were typed on a board outlast a look at another screen. */
const drafts = new Map<string, string>();

/** Brings the nodes of a board and its keyboard to life. */
export function setUpPlay(el: HTMLElement): HTMLElement {
  setUpBoard(el);
  if (settings.get().swapKeys) swapWideKeys(el);
  return el;
}

/** Plays one game: takes its keys, and has the session judge and the stage show them. */
export function createPlay(options: PlayOptions): Play {
  const { mode, key, anyLetters } = options;
  const { signal } = options.context;
  const stored = wordRounds.peek(mode, key)?.puzzle;
  const length = stored?.answer.length ?? options.length ?? brand.wordLength;
  const el =
    options.el ?? setUpPlay(playMarkup(length, stored?.tries ?? options.tries ?? brand.tries));
  const load = (): Promise<unknown> => loadLists(anyLetters ? brand.wordLength : length);
  const session = openWordSession(options, update, signal);
  const stage = createStage(el, session, options);
  const early = createEarlyKeys(options);
  const round = (): WordRound | undefined => session.current()?.round;
  const pressed = options.pressed ?? early.leftOver;
  let draft = (pressed.length === 0 && drafts.get(`${mode}/${key}`)) || '';

  const isChosen = mode === 'custom' || mode === 'pack';
  const isAccepted = (): boolean | undefined => anyLetters || isListed(draft);
  // A word that someone chose may be off the list, and must not stand out from other such rows.
  const isUnknown = (): boolean =>
    isFull(draft, length) &&
    isAccepted() === false &&
    (isChosen || draft !== round()?.puzzle.answer);

  function update(): void {
    if (WORDS.hintLines && !isChosen) showListedHint(el, round()?.puzzle);
    stage.show(draft, isUnknown());
    options.onUpdate?.(round());
  }

  function refuse(text: string): void {
    warn(text);
    feedback('refuse');
    shake(rowsOf(el)[round()?.score ?? 0]!);
  }

  /** Returns false when the guess could not be checked. */
  function submit(waited = false): boolean {
    const refusal = session.guess(draft);
    if (refusal) refuse(refusalText(refusal));
    else {
      draft = '';
      clearToast();
      stage.reveal(waited);
      update();
    }
    return refusal?.kind !== 'unchecked';
  }

  async function submitWhenListsArrive(): Promise<void> {
    early.hold(draft);
    await load();
    // If the screen was left, the keys stay stored for when this game is next on it.
    if (!signal.aborted) early.release(isOver(round()) || submit(true)).forEach(onKey);
  }

  function onKey(pressed: string): void {
    if (options.beforeKey?.(pressed) === false || isOver(round()) || early.take(pressed)) return;
    if (pressed !== 'enter') {
      const before = draft;
      feedback('key');
      draft = typed(draft, pressed, length);
      if (draft !== before && isUnknown() && !isChosen) announce(copy.unknown);
      stage.show(draft, isUnknown());
    } else if (!isFull(draft, length)) refuse(copy.short);
    else if (lists.schedule && isAccepted() !== undefined) submit();
    else void submitWhenListsArrive();
  }

  update();
  queueMicrotask(() => pressed.forEach(onKey));
  listenForKeys({ onKey, isListening: () => !isOver(round()) }, signal);
  signal.addEventListener('abort', () =>
    draft ? drafts.set(`${mode}/${key}`, draft) : drafts.delete(`${mode}/${key}`),
  );
  void load().then(() => {
    update();
    // A guess that was waiting is painted first.
    setTimeout(freeNetwork, 50);
  });

  return {
    el,
    round,
    isTyping: () => draft !== '',
    async act(move) {
      await load();
      const refusal = session.play(move);
      if (refusal) warn(refusalText(refusal));
      update();
      return !refusal;
    },
  };
}
