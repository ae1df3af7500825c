import { brand } from 'virtual:brand';
import { foldWord, type Language } from '../core/language.ts';
import copy from './copy/ui.json';
import { warn } from './messages.ts';

/** A key is a letter of the alphabet, `enter`, `backspace` or this placeholder. */
export const BLANK = '_';

export interface Typist {
  onKey(key: string): void;
  /** While this is false, keys are left to the page. */
  isListening?(): boolean;
  language?: Language;
}

const CONTROLS = 'a,button,summary,input';
const FIELDS = 'input:not([type=checkbox],[type=radio],[type=range]),textarea,select,dialog';

let typist: Typist | undefined;
let early: KeyboardEvent[] | undefined;
let clicked: Element | null = null;

function letterOf(key: string, language: Language): string | undefined {
  const letter = foldWord(key, language);
  return [letter, letter.normalize('NFD')[0]!].find((one) => language.alphabet.includes(one));
}

function handle(event: KeyboardEvent): void {
  const { key } = event;
  const target = event.target instanceof Element ? event.target : document.body;
  if (key === 'Tab') clicked = null;
  const chord = event.metaKey || event.ctrlKey || event.altKey;
  if ((chord && !event.getModifierState('AltGraph')) || target.closest(FIELDS)) return;
  if (!typist) return void early?.push(event);
  if (typist.isListening?.() === false) return;

  const control = target.closest<HTMLElement>(CONTROLS);
  let meant: string | undefined;
  if (key === 'Enter' || key === ' ') {
    // A control that was reached by keyboard keeps its own Enter and Space.
    if (control && control !== clicked) return;
    meant = key === ' ' ? BLANK : 'enter';
  } else if (key === 'Backspace') meant = 'backspace';
  else if (key === BLANK || key === '?') meant = BLANK;
  else if (key === 'Process' || /^\p{L}$/u.test(key)) {
    // An input method sends `Process` in place of its letter.
    if (key !== 'Process') meant = letterOf(key, typist.language ?? brand.language);
    if (!meant) warn(copy.otherScript);
  }
  if (!meant) return;
  event.preventDefault();
  control?.blur();
  if (!(event.repeat && meant === 'enter')) typist.onKey(meant);
}

export function startTyping(): void {
  addEventListener('keydown', handle);
  addEventListener('pointerdown', ({ target }) => {
    clicked = target instanceof Element ? target.closest(CONTROLS) : null;
  });
}

/** Keeps keys pressed while a screen loads, for that screen's `listenForKeys`. */
export function holdKeys(hold: boolean): void {
  early = hold ? [] : undefined;
}

/** Sends the physical keyboard's keys to one game until `signal` aborts. */
export function listenForKeys(listener: Typist, signal: AbortSignal): void {
  if (signal.aborted) return;
  typist = listener;
  signal.addEventListener('abort', () => {
    if (typist === listener) typist = undefined;
  });
  const waiting = early ?? [];
  early = undefined;
  // The caller may still be setting itself up.
  queueMicrotask(() => waiting.forEach(handle));
}
