import { brand } from 'virtual:brand';
import { puzzleDay } from '../../../core/catalog-entry.ts';
import { isUnderWay } from '../../../core/day-window.ts';
import { isOver } from '../../../core/round.ts';
import { raceLink } from '../../../host/open-room.ts';
import { playAnother, practiceKey } from '../../../host/practice.ts';
import { button } from '../../../ui/button.ts';
import { today } from '../../../ui/clock.ts';
import { h, type Child } from '../../../ui/dom.ts';
import { icon } from '../../../ui/icons.ts';
import { cacheLaterFeatures } from '../../../ui/loading.ts';
import { announce, say, warn } from '../../../ui/messages.ts';
import { reportMissingPart } from '../../../ui/notices.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import { askFirst } from '../../../ui/sheet.ts';
import { loadCoach } from '../coach/load.ts';
import playCopy from '../copy/play.json';
import copy from '../copy/practice.json';
import { loadLists } from '../lists.ts';
import { rules, type WordData, type WordPuzzle } from '../rules/game.ts';
import { RECENT_WORDS } from '../rules/practice.ts';
import { entry, recentPractice, wordRounds } from '../saved.ts';
import { awaitLength } from '../view/await-length.ts';
import { helpLink } from '../view/markup.ts';
import { endText } from '../view/phrases.ts';
import { createPlay } from '../view/play.ts';
import './practice.css';

const icons = {
  hint: 'M9 18h6m-5 3h4M9 15v-1.5a6 6 0 1 1 6 0V15z',
  giveUp: 'M6 21V4h12l-3 4 3 4H6',
  newWord: 'M12 5v14M5 12h14',
};

/** Dealt by the game's key, so that two tabs that begin it at once get the same word. */
function deal(data: WordData, key: string): WordPuzzle {
  const recent = recentPractice.peek().map((answer) => ({ answer, tries: data.tries }));
  return rules.deal(data, key, puzzleDay(entry, today()), recent.reverse());
}

function remember({ answer, shown = answer }: WordPuzzle): void {
  const recent = recentPractice.peek();
  if (recent.at(-1) !== shown) recentPractice.save([...recent, shown].slice(-RECENT_WORDS));
}

/** What is said once the next word is on the board. */
let farewell = '';

export default async function practiceScreen(context: ScreenContext): Promise<void> {
  const { root, signal, setHeading, setActions } = context;
  setHeading(copy.title, copy.detail);
  setActions(helpLink());
  const key = await practiceKey(context, rules);
  if (signal.aborted) return;
  const puzzle = (data: WordData): WordPuzzle => deal(data, key);
  const isUnsized = WORDS.varyInLength && !wordRounds.peek('practice', key);
  const length = isUnsized ? await awaitLength(context, puzzle) : brand.wordLength;
  if (!length) return;

  async function giveUp(): Promise<void> {
    if (await play.act({ giveUp: true })) announce(endText(play.round()!));
  }

  async function newWord(): Promise<void> {
    farewell = copy.fresh;
    if (isUnderWay(play.round())) {
      const question = { title: copy.leaveTitle, text: copy.leaveText, action: copy.newWord };
      if (!(await askFirst(question)) || !(await play.act({ giveUp: true })))
        return void (farewell = '');
      farewell = endText(play.round()!);
    }
    playAnother(rules);
  }

  async function hint(): Promise<void> {
    cacheLaterFeatures();
    await loadLists();
    if (!play.round()) return warn(playCopy.unchecked);
    await loadCoach().then(({ showHint }) => showHint(play, signal), reportMissingPart);
  }

  const labelled = (name: keyof typeof icons): Child => [icon(icons[name]), copy[name]];
  const tools = h(
    'div',
    { class: 'tools' },
    FEATURES.coach && button(labelled('hint'), hint, 'small'),
    button(labelled('giveUp'), giveUp, 'small'),
    button(labelled('newWord'), newWord, 'small'),
  );
  const play = createPlay({
    context,
    mode: 'practice',
    key,
    length,
    puzzle,
    onUpdate(round) {
      tools.hidden = isOver(round);
      if (round?.turns.length) remember(round.puzzle);
    },
    resultFooter: () => [button(labelled('newWord'), newWord), SITE.isOnline && raceLink()],
  });
  play.el.prepend(tools);
  root.append(play.el);
  if (farewell) (farewell === copy.fresh ? announce : say)(farewell);
  farewell = '';
}
