import { brand } from 'virtual:brand';
import { BLANK, foldWord, isSpeltWith, type Language } from '../core/language.ts';
import copy from './copy/ui.json';
import { warn } from './messages.ts';
import { controlAt } from './taps.ts';

export interface Typist {
  /** A key is a letter of the alphabet, `enter`, `backspace` or `BLANK`. */
  onKey(key: string): void;
  /** While this is false, keys are left to the page. */
  isListening?(): boolean;
  language?: Language;
}

const FIELDS = 'input:not([type=checkbox],[type=radio],[type=range]),textarea,select,dialog';

let typist: Typist | undefined;
let early: KeyboardEvent[] | undefined;
let clicked: Element | null = null;

/** The letter that a key plays as, or the two, as ß plays as ss. */
function lettersOf(key: string, language: Language): string[] | undefined {
  const letter = foldWord(key, language);
  const played = [letter, letter.normalize('NFD')[0]!].find((one) =>
    isSpeltWith(one, language.alphabet),
  );
  return played?.split('');
}

function handle(event: KeyboardEvent): void {
  const { key } = event;
  const target = event.target instanceof Element ? event.target : document.body;
  if (key === 'Tab') clicked = null;
  const chord = event.metaKey || event.ctrlKey || event.altKey;
  if ((chord && !event.getModifierState('AltGraph')) || target.closest(FIELDS)) return;
  if (!typist) return void early?.push(event);
  if (typist.isListening?.() === false) return;

  const control = controlAt(event);
  let meant: string[] | undefined;
  if (key === 'Enter' || key === ' ') {
    // A control that was reached by keyboard keeps its own Enter and Space.
    if (control && control !== clicked) return;
    meant = [key === ' ' ? BLANK : 'enter'];
  } else if (key === 'Backspace') meant = ['backspace'];
  else if (key === BLANK || key === '?') meant = [BLANK];
  else if (key === 'Process' || /^\p{L}$/u.test(key)) {
    // An input method sends `Process` in place of its letter.
    if (key !== 'Process') meant = lettersOf(key, typist.language ?? brand.language);
    if (!meant) warn(copy.otherScript);
  }
  if (!meant) return;
  event.preventDefault();
  control?.blur();
  meant.forEach(sinkKey);
  if (!(event.repeat && key === 'Enter')) meant.forEach(sendKey);
}

/** Sinks an on-screen key, until any key or finger comes up. */
export const sinkKey = (key: string): void =>
  document.querySelector(`[data-key="${key}"]`)?.classList.add('down');

/** Types a key that was pressed on the screen. */
export const sendKey = (key: string): void => typist?.onKey(key);

export function startTyping(): void {
  addEventListener('keydown', handle);
  addEventListener('pointerdown', (event) => (clicked = controlAt(event)));
}

/** Keeps keys pressed while a screen loads, for that screen's `listenForKeys`. */
export function holdKeys(hold: boolean): void {
  early = hold ? (early ?? []) : undefined;
}

/** Sends the keys to one game until `signal` aborts. */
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
