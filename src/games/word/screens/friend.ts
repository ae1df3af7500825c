import { brand } from 'virtual:brand';
import { href } from '../../../core/address.ts';
import { isOffensiveWord } from '../../../core/offensive.ts';
import { linkButton } from '../../../ui/button.ts';
import { deadEnd } from '../../../ui/dead-end.ts';
import { h } from '../../../ui/dom.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/friend.json';
import { hasDictionary, isListed, loadLists } from '../lists.ts';
import type { WordRound } from '../rules/game.ts';
import { decodeLink, encodeLink, type FriendPuzzle } from '../rules/puzzle-link.ts';
import { friendRounds, wordRounds } from '../saved.ts';
import { showKeyOnFirstVisit } from '../view/first-visit.ts';
import { helpLink } from '../view/markup.ts';
import { createPlay } from '../view/play.ts';

const format = { ...brand, anyLength: true };

const note = (text: string): HTMLElement =>
  h('div', { class: 'note', role: 'status' }, h('p', {}, text));

/** Each sender and hint makes a game of its own. A link that has neither may have lost them on its way. */
async function keyOf(link: FriendPuzzle): Promise<string> {
  const [whole, code] = [encodeLink(link, format), encodeLink({ word: link.word }, format)];
  if (wordRounds.peek('custom', whole)) return whole;
  const isSame = ({ puzzle }: WordRound): boolean =>
    encodeLink({ ...puzzle, word: link.word }, format) === whole;
  // Format 1 kept a game under its code alone, whoever had sent it.
  const rounds = await friendRounds(code);
  return (rounds.find(isSame) ?? (whole === code ? rounds[0] : undefined))?.key ?? whole;
}

export default async function friendScreen(context: ScreenContext): Promise<void> {
  const { root, signal, path, setHeading, setBand, setActions } = context;
  const link = decodeLink(path.join('/'), brand);
  setBand('--band-friend');
  if (!link || isOffensiveWord(link.word, brand.language.code)) {
    setHeading(copy.title);
    return root.append(
      deadEnd(
        link ? copy.refused : copy.damaged,
        FEATURES.create && linkButton(copy.makeOwn, href('create')),
      ),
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
    length: answer.length,
    puzzle: ({ tries }) => ({ answer, tries, ...sender }),
    resultFooter: () => FEATURES.create && linkButton(copy.sendBack, href('create')),
  });
  if (sender.hint) play.el.prepend(note(fill(copy.hint, { hint: sender.hint })));
  showKeyOnFirstVisit(play.el, signal);
  root.append(play.el);
  if (!hasDictionary(answer.length)) play.el.prepend(note(copy.anyLetters));
  void loadLists(answer.length).then(
    () => isListed(answer) === false && play.el.prepend(note(copy.offList)),
  );
}
