import { BLANK } from '../../core/language.ts';
import copy from '../../host/copy/shelf-game.json';
import { h, setChildren, type Child } from '../../ui/dom.ts';
import { feedback } from '../../ui/feedback.ts';
import { BACKSPACE, icon } from '../../ui/icons.ts';
import { notices } from '../../ui/messages.ts';
import { pop, shake } from '../../ui/motion.ts';
import { actOnPress } from '../../ui/taps.ts';
import { fill } from '../../ui/text.ts';
import { typingSpot } from '../../ui/typing-spot.ts';
import { listenForKeys } from '../../ui/typing.ts';
import './word-pad.css';

const SHUFFLE = 'M3 7h4l9 10h5M3 17h4l9-10h5m-3-3 3 3-3 3m0 4 3 3-3 3';
/** The words are English whatever the site's language. */
const ENGLISH = { code: 'en', alphabet: 'abcdefghijklmnopqrstuvwxyz', keyboard: [], fold: {} };

export const WORD_ATTRIBUTES = { lang: 'en', translate: 'no' };

/** Not by the site's language: a Turkish one would dot the I. */
export const capitals = (word: string): string => word.toUpperCase();

export interface PadHandlers {
  /** What a screen reader adds on coming to the place for typing. */
  about?: string;
  isListening(): boolean;
  onLetter(letter: string): void;
  onBackspace(): void;
  onEnter(): void;
  onShuffle(): void;
}

/** The word being spelt, the verdict on the last one, and the keys that go under a game's letters. */
export interface WordPad {
  display: HTMLElement;
  controls: HTMLElement;
  showWord(word: string, classOf?: (letter: string, at: number) => string): void;
  tell(text: string, tone?: 'good' | 'great'): void;
  refuse(text: string): void;
  /** For a judge's `onWait`. */
  wait(word: string, failed: boolean): void;
}

/** A button that acts on the way down, so two quick thumbs lose nothing, and takes no focus. */
export function tapButton(name: string, act: () => void, ...content: Child[]): HTMLButtonElement {
  const key = h('button', { class: name }, content);
  actOnPress(key, 'button', act);
  return key;
}

/** Gives a game's letters whatever height the rest of the screen leaves, as a size container. */
export const letterRoom = (letters: HTMLElement): HTMLElement =>
  h('div', { class: 'pad-room' }, h('div', {}, letters));

/** Where a notice or large text leaves too little room, the heading goes off screen, not the keys. */
function keepInView(controls: HTMLElement, text: HTMLElement, signal: AbortSignal): void {
  const observer = new ResizeObserver(() => controls.scrollIntoView({ block: 'nearest' }));
  for (const el of [controls, text, notices]) observer.observe(el);
  signal.addEventListener('abort', () => observer.disconnect());
}

export function createWordPad(handlers: PadHandlers, signal: AbortSignal): WordPad {
  const word = h('p', { class: 'pad-word', ...WORD_ATTRIBUTES });
  const verdict = h('p', { class: 'pad-verdict', role: 'status' });
  const { isListening } = handlers;

  function onKey(key: string): void {
    if (!isListening()) return;
    if (key === 'enter') return handlers.onEnter();
    feedback('key');
    if (key === 'backspace') handlers.onBackspace();
    else if (key === BLANK) handlers.onShuffle();
    else handlers.onLetter(key);
  }
  listenForKeys({ onKey, isListening, language: ENGLISH }, signal);

  const key = (name: string, path: string, label: string): HTMLElement =>
    tapButton('pad-key', () => onKey(name), icon(path), h('span', { class: 'sr-only' }, label));
  const controls = h(
    'div',
    { class: 'pad-controls' },
    key('backspace', BACKSPACE, copy.delete),
    key(BLANK, SHUFFLE, copy.shuffle),
    tapButton('pad-key pad-enter', () => onKey('enter'), copy.enter),
  );
  keepInView(controls, verdict, signal);

  function tell(text: string, tone?: string): void {
    const line = h('span', { 'data-tone': tone }, text);
    verdict.replaceChildren(line);
    (tone === 'refused' ? shake : pop)(line);
  }
  function refuse(text: string): void {
    tell(text, 'refused');
    feedback('refuse');
  }

  return {
    display: h('div', { class: 'pad-display' }, verdict, typingSpot(handlers.about), word),
    controls,
    showWord(text, classOf) {
      setChildren(
        word,
        [...text].map((letter, at) => h('span', { class: classOf?.(letter, at) }, letter)),
      );
      word.style.setProperty('--letters', String(text.length));
    },
    tell,
    refuse,
    wait(text, failed) {
      if (failed) refuse(fill(copy.noDictionary, { word: capitals(text) }));
      else tell(fill(copy.checking, { word: capitals(text) }));
    },
  };
}

/** Words as small tags. `markOf` names a word's look, and says what that look means. */
export function wordChips(
  words: readonly string[],
  markOf?: (word: string) => { look: string; meaning: string } | undefined,
): HTMLElement {
  const chip = (word: string): HTMLElement => {
    const mark = markOf?.(word);
    const meaning = mark && h('span', { class: 'sr-only' }, `, ${mark.meaning}`);
    return h('li', { class: mark?.look }, h('span', WORD_ATTRIBUTES, word), meaning);
  };
  return h('ul', { class: 'word-chips' }, words.map(chip));
}
