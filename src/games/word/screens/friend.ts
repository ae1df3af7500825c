import { brand } from 'virtual:brand';
import { href } from '../../../core/address.ts';
import { isOffensiveWord } from '../../../core/offensive.ts';
import { linkButton } from '../../../ui/button.ts';
import { deadEnd } from '../../../ui/dead-end.ts';
import { h } from '../../../ui/dom.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/friend.json';
import { lists, loadLists } from '../lists.ts';
import { decodeLink, encodeLink, type FriendPuzzle } from '../rules/puzzle-link.ts';
import { wordRounds } from '../saved.ts';
import { helpLink } from '../view/markup.ts';
import { createPlay } from '../view/play.ts';

const note = (text: string): HTMLElement =>
  h('div', { class: 'note', role: 'status' }, h('p', {}, text));

/**
 * Each sender and hint makes a game of its own. Format 1 knew a game by its word alone, so one that
 * is stored under that key is resumed if it came by the same link.
 */
async function keyOf(link: FriendPuzzle): Promise<string> {
  const [whole, bare] = [encodeLink(link, brand), encodeLink({ word: link.word }, brand)];
  const stored = wordRounds.peek('custom', bare) ?? (await wordRounds.read('custom', bare));
  if (!stored) return whole;
  const isSame = encodeLink({ ...stored.puzzle, word: link.word }, brand) === whole;
  return isSame ? bare : whole === bare ? `${bare}.` : whole;
}

export default async function friendScreen(context: ScreenContext): Promise<void> {
  const { root, signal, path, setHeading, setBand, setActions } = context;
  const link = decodeLink(path.join('/'), brand);
  setBand('--band-friend');
  if (!link || isOffensiveWord(link.word, brand.language.code)) {
    setHeading(copy.title);
    return root.append(
      deadEnd(link ? copy.refused : copy.damaged, linkButton(copy.makeOwn, href('create'))),
    );
  }

  const { word: answer, ...sender } = link;
  setHeading(copy.title, sender.from ? fill(copy.from, { name: sender.from }) : copy.fromSomeone);
  setActions(helpLink());
  const key = await keyOf(link);
  if (signal.aborted) return;
  const play = createPlay({
    context,
    mode: 'custom',
    key,
    puzzle: ({ tries }) => ({ answer, tries, ...sender }),
    resultFooter: () => linkButton(copy.sendBack, href('create')),
  });
  if (sender.hint) play.el.prepend(note(fill(copy.hint, { hint: sender.hint })));
  root.append(play.el);
  void loadLists().then(
    () => lists.isAccepted?.(answer) === false && play.el.prepend(note(copy.offList)),
  );
}
