import { brand } from 'virtual:brand';
import { foldWord, isSpeltWith } from '../../../core/language.ts';
import { cleanText, NAME_LIMIT } from '../../../core/names.ts';
import { isOffensiveWord } from '../../../core/offensive.ts';
import { player } from '../../../store/player.ts';
import { card, field } from '../../../ui/controls.ts';
import { h, setChildren } from '../../../ui/dom.ts';
import { announce, say } from '../../../ui/messages.ts';
import { qrCode } from '../../../ui/qr-code.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import { shareButtons, siteAddress } from '../../../ui/share.ts';
import { askFirst } from '../../../ui/sheet.ts';
import { fill, upper } from '../../../ui/text.ts';
import copy from '../copy/create.json';
import { loadDictionary } from '../lists.ts';
import { takeInLooseState } from '../loose-state.ts';
import type { MadePuzzle } from '../rules/loose-state.ts';
import { encodeLink, HINT_LIMIT } from '../rules/puzzle-link.ts';
import { madePuzzles } from '../saved-extras.ts';
import './create.css';

function faultOf(word: string, hint: string): string | undefined {
  if (!isSpeltWith(word, brand.language.alphabet)) return copy.notLetters;
  if (word.length !== brand.wordLength) return fill(copy.wrongLength, { n: word.length });
  if (isOffensiveWord(word, brand.language.code)) return copy.offensive;
  return hint.trim() && !cleanText(hint, HINT_LIMIT, brand.language.code)
    ? copy.offensiveHint
    : undefined;
}

async function mayUse(word: string): Promise<boolean> {
  // With no dictionary to ask, the word is treated as off the list.
  const words = await loadDictionary().catch((): string[] => []);
  const text = fill(copy.offListText, { word: upper(word) });
  return words.includes(word) || askFirst({ title: copy.offList, text, action: copy.useAnyway });
}

function linkCard({ code, word }: MadePuzzle): HTMLElement {
  const link = siteAddress(`#/p/${encodeURI(code)}`);
  const box: HTMLInputElement = h('input', {
    readonly: true,
    value: link,
    onfocus: () => box.select(),
  });
  return card(
    fill(copy.ready, { word: upper(word) }),
    field(copy.link, box),
    h(
      'div',
      { class: 'buttons wide' },
      shareButtons(() => link),
    ),
    qrCode(link, copy.qr),
  );
}

export default async function createScreen({
  root,
  signal,
  setHeading,
}: ScreenContext): Promise<void> {
  const plain = { autocomplete: 'off', autocorrect: 'off', spellcheck: 'false' };
  const wordBox = h('input', { ...plain, class: 'secret', autocapitalize: 'characters' });
  const nameBox = h('input', {
    autocomplete: 'nickname',
    maxlength: NAME_LIMIT,
    value: player.get().name,
  });
  const hintBox = h('input', { autocomplete: 'off', maxlength: HINT_LIMIT });
  const fault = h('p', { class: 'error', role: 'alert' });
  const output = h('div', { class: 'made-link', tabindex: -1, hidden: true });
  const list = h('div');
  let shown: MadePuzzle | undefined;

  function show(puzzle: MadePuzzle | undefined): void {
    shown = puzzle;
    setChildren(output, puzzle && linkCard(puzzle));
    output.hidden = !puzzle;
    if (!puzzle) return;
    output.focus({ preventScroll: true });
    output.scrollIntoView({ block: 'nearest' });
  }

  async function make(event: Event): Promise<void> {
    event.preventDefault();
    const word = foldWord(wordBox.value.trim(), brand.language);
    const problem = faultOf(word, hintBox.value);
    fault.textContent = problem ?? '';
    wordBox.ariaInvalid = String(!!problem && problem !== copy.offensiveHint);
    if (problem) return show(undefined);
    if (!(await mayUse(word))) return;
    const from = cleanText(nameBox.value, NAME_LIMIT, brand.language.code);
    if (nameBox.value.trim() && !from) say(copy.nameDropped);
    if (from && !player.get().name) player.set({ ...player.get(), name: from });
    const code = encodeLink({ word, from, hint: hintBox.value }, brand);
    const puzzle = { id: code, code, word, from, createdAt: Date.now() };
    void madePuzzles.save(puzzle.id, puzzle);
    show(puzzle);
    announce(fill(copy.ready, { word: upper(word) }));
  }

  function row(puzzle: MadePuzzle): HTMLElement {
    const word = upper(puzzle.word);
    const remove = (): void => {
      void madePuzzles.remove(puzzle.id);
      if (shown?.id === puzzle.id) show(undefined);
      say(fill(copy.removed, { word }));
    };
    const button = (label: string, onclick: () => void): HTMLElement =>
      h('button', { class: 'button small', 'aria-label': `${label}: ${word}`, onclick }, label);
    return h(
      'li',
      {},
      h('b', { translate: 'no' }, word),
      button(copy.show, () => show(puzzle)),
      button(copy.remove, remove),
    );
  }

  async function showList(): Promise<void> {
    const made = (await madePuzzles.list()).sort((a, b) => b.createdAt - a.createdAt);
    const rows = h('ul', { class: 'rows made' }, made.map(row));
    setChildren(
      list,
      card(copy.made, made.length > 0 ? rows : h('p', { class: 'soft' }, copy.noneYet)),
    );
  }

  setHeading(copy.title, copy.detail);
  root.append(
    h(
      'div',
      { class: 'page' },
      h(
        'form',
        { class: 'card', onsubmit: make },
        field(copy.word, wordBox),
        h('div', { class: 'pair' }, field(copy.name, nameBox), field(copy.hint, hintBox)),
        fault,
        h('button', { class: 'button primary' }, copy.make),
        h('p', { class: 'soft' }, copy.notEncryption),
      ),
      output,
      list,
    ),
  );
  madePuzzles.watch(showList, signal);
  await takeInLooseState();
  await showList();
}
