import { isBarred } from 'virtual:family-safe';
import hostCopy from '../../../host/copy/shelf-game.json';
import { ENGLISH, englishKeyboard } from '../../../host/keyboard.ts';
import type { SessionOf } from '../../../host/session.ts';
import { button } from '../../../ui/button.ts';
import { h, setAttribute, setChildren, withVars } from '../../../ui/dom.ts';
import { feedback } from '../../../ui/feedback.ts';
import { plural } from '../../../ui/format.ts';
import { HELP, icon } from '../../../ui/icons.ts';
import { announce, say, warn } from '../../../ui/messages.ts';
import { pop, shake } from '../../../ui/motion.ts';
import { askFirst, openSheet } from '../../../ui/sheet.ts';
import { fill } from '../../../ui/text.ts';
import { typingSpot } from '../../../ui/typing-spot.ts';
import { listenForKeys } from '../../../ui/typing.ts';
import { loadDictionary } from '../../hunt/dictionary.ts';
import devices from '../copy/cross-purposes-devices.json';
import copy from '../copy/cross-purposes.json';
import { deviceOf, piecesOf, surfaceOf } from '../rules/clue.ts';
import { COST, givenLetters, mostHints, onOffer, TRIES } from '../rules/game.ts';
import type { Data, rules, State } from '../rules/game.ts';
import { clueLine } from './clue.ts';
import { lesson } from './help.ts';

export type CrypticSession = SessionOf<typeof rules>;

/** A second tap on Hint this soon is the other half of a double tap, and would cost points. */
const HINT_REST_MS = 600;

/** What the latest hint says. */
function hintText(state: State): string {
  const pieces = piecesOf(state.clue.parse);
  if (state.hints === 1)
    return fill(copy.definitionIs, { words: pieces.find(({ role }) => role === 'def')!.text });
  return state.hints === 2
    ? fill(copy.deviceIs, { device: devices[deviceOf(pieces)] })
    : fill(copy.clash, { letters: givenLetters(state).toUpperCase() });
}

export function board(session: CrypticSession, data: Data, signal: AbortSignal): HTMLElement {
  const { clue } = session.state;
  const { length } = clue.answer;
  const device = deviceOf(piecesOf(clue.parse));
  const slots = Array.from({ length }, () => h('b', { class: 'stone' }));
  const row = h('div', { class: 'cryptic-slots', role: 'img', translate: 'no' }, slots);
  const [card, notes, standing] = [h('div', { class: 'cryptic-card' }), h('p'), h('p')];
  const hint = button('', takeHint, 'small');
  const teach = (): unknown => openSheet(devices[device], lesson(device));
  const learn = button([icon(HELP), devices[device]], teach, 'small');
  let typed = '';
  let isChecking = false;
  let hintAt = -Infinity;

  function drawSlots(): void {
    const given = givenLetters(session.state);
    slots.forEach((slot, at) => {
      const isGiven = at < given.length && (typed[at] ?? given[at]) === given[at];
      slot.textContent = typed[at] ?? given[at] ?? '';
      slot.dataset.state = isGiven ? 'set' : typed[at] ? 'typed' : 'empty';
      slot.classList.toggle('next', at === typed.length);
    });
    const letters = [...row.textContent.toUpperCase()].join(' ');
    setAttribute(row, 'aria-label', fill(copy.slots, { n: length, letters }));
  }

  function draw(): void {
    const { state } = session;
    const { hints, misses } = state;
    const marked = (['definition', 'signal'] as const).slice(0, hints);
    setChildren(card, clueLine(clue, marked));
    setChildren(
      notes,
      hints > 1 && learn,
      misses.length > 0 && h('span', { class: 'sr-only' }, copy.tried),
      misses.map((word) => [' ', h('s', { translate: 'no' }, word.toUpperCase())]),
    );
    setChildren(
      standing,
      h('b', {}, plural(copy.points, onOffer(state))),
      ` ${plural(copy.triesLeft, TRIES - misses.length)}`,
    );
    const label = [copy.hintDefinition, copy.hintDevice][hints] ?? copy.hintLetter;
    hint.textContent = fill(label, { n: COST.hint });
    hint.hidden = hints >= mostHints(clue);
    drawSlots();
  }

  function takeHint(): void {
    if (performance.now() - hintAt < HINT_REST_MS) return;
    hintAt = performance.now();
    session.play({ hint: session.state.hints + 1 }, data);
    feedback('middle');
    announce(hintText(session.state));
  }

  function refuse(text: string): void {
    warn(text);
    shake(row);
    feedback('refuse');
  }

  async function enter(): Promise<void> {
    const given = givenLetters(session.state);
    // The given letters may be typed or left out.
    const guess = typed.length + given.length === length ? given + typed : typed;
    const values = { word: guess.toUpperCase(), n: length, letters: given.toUpperCase() };
    if (guess !== clue.answer && isBarred(guess)) return refuse(fill(copy.unknown, values));
    let refusal = session.play({ guess }, data);
    if (refusal?.kind === 'unknown') {
      isChecking = true;
      const slow = setTimeout(say, 400, fill(hostCopy.checking, values));
      const isWord = await loadDictionary();
      clearTimeout(slow);
      isChecking = false;
      if (signal.aborted) return;
      if (!isWord) return refuse(fill(hostCopy.noDictionary, values));
      refusal = session.play({ guess }, { ...data, isWord });
    }
    if (refusal) return refuse(fill(copy[refusal.kind as 'length'] ?? copy.length, values));
    if (signal.aborted) return;
    typed = '';
    drawSlots();
    shake(row);
    feedback('low');
    announce(`${fill(copy.miss, values)} ${standing.textContent}`);
  }

  function onKey(key: string): void {
    if (isChecking) return;
    if (key === 'enter') return void enter();
    if (key === 'backspace') typed = typed.slice(0, -1);
    else if (/^[a-z]$/.test(key) && typed.length < length) {
      pop(slots[typed.length]!);
      typed += key;
    }
    feedback('key');
    drawSlots();
  }

  async function giveUp(): Promise<void> {
    const question = { title: copy.giveUpTitle, text: copy.giveUpText, action: copy.giveUp };
    if (await askFirst(question)) session.play({ giveUp: true }, data);
  }

  listenForKeys({ onKey, language: ENGLISH }, signal);
  void loadDictionary();
  session.watch(() => signal.aborted || draw());
  draw();
  return h(
    'div',
    { class: 'cryptic-board' },
    typingSpot(`${surfaceOf(clue.parse)} (${length})`),
    h('div', { class: 'cryptic-puzzle' }, card, withVars(row, { count: length }), notes),
    h('div', { class: 'cryptic-status' }, standing, hint, button(copy.giveUp, giveUp, 'small')),
    englishKeyboard(),
  );
}
