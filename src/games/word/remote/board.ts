import type { Mark } from '../../../core/score.ts';
import { feedback } from '../../../ui/feedback.ts';
import { announce, clearToast, warn } from '../../../ui/messages.ts';
import { shake } from '../../../ui/motion.ts';
import { listenForKeys } from '../../../ui/typing.ts';
import copy from '../copy/play.json';
import type { Clue } from '../rules/clues.ts';
import { isFull, typed } from '../rules/draft.ts';
import { drawBoard, rowsOf } from '../view/board.ts';
import { playMarkup } from '../view/markup.ts';
import { clueText } from '../view/phrases.ts';
import { setUpPlay } from '../view/play.ts';
import { liftRow, revealRow } from '../view/reveal.ts';

export interface MarkedRow {
  word: string;
  marks: readonly Mark[];
}

export interface RemoteBoardOptions {
  length: number;
  tries: number;
  /** The rows so far, which are drawn without motion. */
  rows: readonly MarkedRow[];
  /** Has a word marked. Resolves to all of the rows with it, or to why not, in words. Never rejects. */
  guess(word: string, row: number): Promise<{ rows: readonly MarkedRow[] } | { refusal: string }>;
  /** While this is false, keys are left to the page. */
  isOpen?(): boolean;
  /** Called when a guess made here has finished turning. */
  onLanded?(): void;
  signal: AbortSignal;
}

export interface RemoteBoard {
  /** A `.play`: the board above its keyboard. */
  el: HTMLElement;
  /** Draws rows that came some other way, such as from another device. */
  show(rows: readonly MarkedRow[]): void;
  /** Whether a guess is being marked or is turning. A result should wait for `onLanded`. */
  isBusy(): boolean;
}

const clueOf = ({ word, marks }: MarkedRow): Clue => ({ guess: word, marks });
const isSolved = (row?: MarkedRow): boolean => !!row?.marks.every((mark) => mark === 'set');

/** The word game's board for a word that the page does not know: someone else gives the marks. */
export function createRemoteBoard(options: RemoteBoardOptions): RemoteBoard {
  const { length, tries, signal } = options;
  const el = setUpPlay(playMarkup(length, tries));
  let { rows } = options;
  let draft = '';
  /** Keys pressed while a guess is away. They belong to the row after it. */
  let held: string[] | undefined;
  /** For each row that is yet to land, how many of the board's tiles have turned. */
  const turning: { turned: number }[] = [];
  let reveals = Promise.resolve();

  const isOpen = (): boolean =>
    rows.length < tries && !isSolved(rows.at(-1)) && options.isOpen?.() !== false;

  function draw(): void {
    const turned = turning[0]?.turned ?? Infinity;
    const over = !isOpen();
    drawBoard(el, { clues: rows.map(clueOf), turned, draft: over ? '' : draft, over });
    el.ariaBusy = held ? 'true' : null;
  }

  function refuse(text: string): void {
    warn(text);
    feedback('refuse');
    shake(rowsOf(el)[Math.min(rows.length, tries - 1)]!);
  }

  async function reveal(index: number, row: MarkedRow): Promise<void> {
    const node = rowsOf(el)[index]!;
    await revealRow(node, row.marks, false, (count) => {
      turning[0]!.turned = index * length + count;
      draw();
    });
    if (signal.aborted) return;
    announce(clueText(clueOf(row)));
    if (isSolved(row)) await liftRow(node);
    turning.shift();
    draw();
    if (!signal.aborted) options.onLanded?.();
  }

  async function submit(): Promise<void> {
    const [word, keys] = [draft, (held = [] as string[])];
    draw();
    const reply = await options.guess(word, rows.length);
    held = undefined;
    if (signal.aborted) return;
    if ('refusal' in reply) {
      refuse(reply.refusal);
      return draw();
    }
    clearToast();
    ({ rows } = reply);
    draft = '';
    const index = rows.findLastIndex((row) => row.word === word);
    if (index >= 0) {
      turning.push({ turned: index * length });
      reveals = reveals.then(() => reveal(index, reply.rows[index]!));
    }
    draw();
    keys.forEach(onKey);
  }

  function onKey(key: string): void {
    if (held) return void held.push(key);
    if (!isOpen()) return;
    if (key === 'enter') return isFull(draft, length) ? void submit() : refuse(copy.short);
    feedback('key');
    draft = typed(draft, key, length);
    draw();
  }

  draw();
  listenForKeys({ onKey, isListening: isOpen }, signal);

  return {
    el,
    show(latest) {
      // The reply to a guess that is away brings the rows too, and turns its own.
      if (held) return;
      rows = latest;
      draw();
    },
    isBusy: () => !!held || turning.length > 0,
  };
}
