import { brand } from 'virtual:brand';
import { isOffensiveWord } from '../../../core/offensive.ts';
import { deadEnd } from '../../../ui/dead-end.ts';
import { h } from '../../../ui/dom.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/friend.json';
import { loadDictionary } from '../lists.ts';
import { decodeLink, encodeLink } from '../rules/puzzle-link.ts';
import { helpLink } from '../view/header.ts';
import { createPlay } from '../view/play.ts';

const note = (text: string): HTMLElement =>
  h('div', { class: 'note', role: 'status' }, h('p', {}, text));

export default function friendScreen(context: ScreenContext): void {
  const { root, signal, param, setHeading, setBand, setActions } = context;
  const puzzle = decodeLink(param, brand);
  const createLink = (label: string): HTMLElement =>
    h('a', { class: 'button', href: '#/create' }, label);
  setBand('--band-friend');
  if (!puzzle || isOffensiveWord(puzzle.word, brand.language.code)) {
    setHeading(copy.title);
    return root.append(deadEnd(puzzle ? copy.refused : copy.damaged, createLink(copy.makeOwn)));
  }

  const { word: answer, ...sender } = puzzle;
  const play = createPlay({
    mode: 'custom',
    key: encodeLink({ word: answer }, brand),
    signal,
    puzzle: () => ({ answer, ...sender }),
    resultFooter: () => createLink(copy.sendBack),
  });
  if (sender.hint) play.el.prepend(note(fill(copy.hint, { hint: sender.hint })));
  root.append(play.el);
  setHeading(copy.title, sender.from ? fill(copy.from, { name: sender.from }) : copy.fromSomeone);
  setActions(helpLink());
  loadDictionary().then(
    (words) => words.includes(answer) || play.el.prepend(note(copy.offList)),
    () => {},
  );
}
