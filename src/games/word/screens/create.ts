import { brand } from 'virtual:brand';
import { href } from '../../../core/address.ts';
import { foldWord, isSpeltWith } from '../../../core/language.ts';
import { cleanName, NAME_LIMIT } from '../../../core/names.ts';
import { isOffensiveWord, offendingWord } from '../../../core/offensive.ts';
import { settings } from '../../../store/settings.ts';
import { button, linkButton } from '../../../ui/button.ts';
import { card, field, soft } from '../../../ui/controls.ts';
import { h, setChildren } from '../../../ui/dom.ts';
import { errorLine, form, submit } from '../../../ui/form.ts';
import { announce, say } from '../../../ui/messages.ts';
import { qrCode } from '../../../ui/qr-code.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import { shareButtons, siteAddress } from '../../../ui/share.ts';
import { askFirst } from '../../../ui/sheet.ts';
import { fill, upper } from '../../../ui/text.ts';
import copy from '../copy/create.json';
import { hasDictionary, isListed, loadLists } from '../lists.ts';
import { madePuzzles } from '../made-puzzles.ts';
import { packRows } from '../packs/rows.ts';
import { fitsBoard } from '../rules/lengths.ts';
import type { MadePuzzle } from '../rules/made-puzzle.ts';
import { encodeLink, HINT_LIMIT } from '../rules/puzzle-link.ts';
import './create.css';

function faultOf(word: string, hint: string): string | undefined {
  if (!isSpeltWith(word, brand.language.alphabet)) return copy.notLetters;
  if (!fitsBoard(word.length)) return fill(copy.wrongLength, { n: word.length });
  if (isOffensiveWord(word, brand.language.code)) return copy.offensive;
  const unkind = offendingWord(hint, brand.language.code);
  return unkind && fill(copy.offensiveHint, { word: unkind });
}

async function mayUse(word: string): Promise<boolean> {
  await loadLists(word.length);
  const text = fill(copy.offListText, { word: upper(word) });
  // If the dictionary did not come, the word is treated as off the list.
  return isListed(word) || askFirst({ title: copy.offList, text, action: copy.useAnyway });
}

function linkCard({ code, word }: MadePuzzle): HTMLElement {
  const link = siteAddress(href('p', code));
  const box: HTMLInputElement = h('input', {
    readonly: true,
    value: link,
    onfocus: () => box.select(),
  });
  return card(
    fill(copy.ready, { word: upper(word) }),
    !hasDictionary(word.length) && soft(fill(copy.anyLetters, { n: word.length })),
    field(copy.link, box),
    h(
      'div',
      { class: 'buttons wide' },
      shareButtons(() => link),
    ),
    qrCode(link, copy.qr),
  );
}

export default async function createScreen(context: ScreenContext): Promise<void> {
  const { root, signal, path, setHeading } = context;
  if (path[0] === 'pack') return (await import('../packs/maker.ts')).default(context);
  if (SITE.isOnline && path[0] === 'secret')
    return (await import('../online/secret-results.ts')).default(context);
  const plainNote = soft(copy.notEncryption);
  const secret = SITE.isOnline
    ? (await import('../online/secret-option.ts').catch(() => {}))?.secretOption(plainNote, signal)
    : undefined;
  const packList = h('ul', { class: 'rows pack-rows', hidden: true });
  const packs = card(
    copy.packs,
    soft(copy.packsText),
    linkButton(copy.makePack, href('create', 'pack')),
    packList,
  );
  const plain = { autocomplete: 'off', autocorrect: 'off', spellcheck: 'false' };
  const wordBox = h('input', { ...plain, class: 'secret', autocapitalize: 'characters' });
  const nameBox = h('input', {
    autocomplete: 'nickname',
    maxlength: NAME_LIMIT,
    value: settings.get().name,
  });
  const hintBox = h('input', { autocomplete: 'off', maxlength: HINT_LIMIT });
  const fault = errorLine();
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

  async function make(): Promise<void> {
    const word = foldWord(wordBox.value.trim(), brand.language);
    const problem = faultOf(word, hintBox.value);
    fault.textContent = problem ?? '';
    wordBox.ariaInvalid = String(faultOf(word, '') !== undefined);
    if (problem) return show(undefined);
    if (!(await mayUse(word))) return;
    const from = cleanName(nameBox.value, brand.language.code);
    if (nameBox.value.trim() && !from) say(copy.nameDropped);
    if (from && !settings.get().name) settings.change({ name: from });
    if (secret?.isOn()) {
      fault.textContent = await secret.make({ word, from, hint: hintBox.value });
      return;
    }
    const code = encodeLink({ word, from, hint: hintBox.value }, { ...brand, anyLength: true });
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
    const action = (label: string, run: () => void): HTMLElement =>
      button(label, run, 'small', { 'aria-label': `${label}: ${word}` });
    return h(
      'li',
      {},
      h('b', { translate: 'no' }, word),
      action(copy.show, () => show(puzzle)),
      action(copy.remove, remove),
    );
  }

  async function showList(): Promise<void> {
    const made = (await madePuzzles.list()).sort((a, b) => b.createdAt - a.createdAt);
    const rows = h('ul', { class: 'rows made' }, made.map(row));
    setChildren(list, card(copy.made, made.length > 0 ? rows : soft(copy.noneYet)));
  }

  const fields = form(
    make,
    h('h2', {}, copy.single),
    field(copy.word, wordBox),
    h('div', { class: 'pair' }, field(copy.name, nameBox), field(copy.hint, hintBox)),
    secret?.toggle,
    fault,
    submit(copy.make),
    plainNote,
  );
  fields.className = 'card';
  // A link that no longer says what the form says must not be there to copy.
  fields.oninput = () => show(undefined);
  setHeading(copy.title, copy.detail);
  root.append(h('div', { class: 'page' }, packs, fields, output, secret?.list, list));
  madePuzzles.watch(showList, signal);
  await showList();
  setChildren(packList, await packRows());
  packList.hidden = !packList.firstChild;
}
