import { shelfResult } from '../../../host/shelf-result.ts';
import { soft, tag } from '../../../ui/controls.ts';
import { h, type Child } from '../../../ui/dom.ts';
import { plural } from '../../../ui/format.ts';
import { animate } from '../../../ui/motion.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import { fill } from '../../../ui/text.ts';
import { capitals, WORD_ATTRIBUTES, wordChips } from '../../hunt/word-pad.ts';
import copy from '../copy/scramble.json';
import type { Play } from '../game.ts';
import { LETTER_COUNT, starCount, totalScore, wordsMissed } from '../rules/game.ts';
import { everydayWords } from '../words.ts';
import { stars } from './stars.ts';

const MISSED_SHOWN = 12;
/** When the last stone is nearly laid. */
const LAID_MS = 1500;
const HEADLINES = [copy.stars0, copy.stars1, copy.stars2, copy.stars3];

/** The nine stones leave their square, one after another, and are laid in a row that spells `word`. */
function laidWord(word: string, letters: string, found: boolean, fresh: boolean): HTMLElement {
  const unplaced: (string | null)[] = [...letters];
  const stones = [...word].map((letter, at) => {
    const stone = h('span', { 'aria-hidden': 'true' }, capitals(letter));
    const from = unplaced.indexOf(letter);
    unplaced[from] = null;
    const [x, y] = [4 - at + ((from % 3) - 1) * 1.5, (Math.floor(from / 3) - 1) * 1.5];
    const square = `translate(${x * 108}%, ${y * 108}%) scale(1.4)`;
    const transform = [square, square, 'translateY(-30%) scale(1.25)', 'scale(1.08, .86)', 'none'];
    const timing = {
      duration: 620,
      delay: 250 + at * 110,
      easing: 'ease-in-out',
      fill: 'backwards',
    } as const;
    if (fresh) animate(stone, { transform, offset: [0, 0.05, 0.7, 0.86, 1] }, timing);
    return stone;
  });
  const spoken = h('b', { class: 'sr-only' }, word);
  return h(
    'p',
    { class: found ? 'nine-word found' : 'nine-word', ...WORD_ATTRIBUTES },
    stones,
    spoken,
  );
}

function wordGroup(title: string, words: string[]): Child {
  const prize = { look: 'prize', meaning: copy.allNine };
  const chips = wordChips(words, ({ length }) => (length === LETTER_COUNT ? prize : undefined));
  return words.length > 0 && [h('h3', {}, title), chips];
}

export function result(context: ScreenContext, play: Play, fresh: boolean): HTMLElement {
  const { letters, answer, target, seconds } = play.state.puzzle;
  const words = play.state.finds.map(({ word }) => word).sort((a, b) => b.length - a.length);
  const score = totalScore(words);
  const earned = starCount(score, target);
  const longest = words[0]?.length ?? 0;
  const found = longest === LETTER_COUNT;
  const missed = wordsMissed(play.state, everydayWords).slice(0, MISSED_SHOWN);
  const tally = [
    fill(copy.stars, { n: earned }),
    plural(copy.words, words.length),
    longest && fill(copy.longest, { n: longest }),
  ];
  const panel = shelfResult(context, play, {
    picture: h(
      'div',
      { class: 'nine-reveal' },
      soft(found ? copy.nineFound : copy.nineMissed),
      laidWord(found ? words[0]! : answer, letters, found, fresh),
    ),
    headline: HEADLINES[earned]!,
    summary: [
      stars(earned),
      h('p', {}, plural(copy.summary, score, { target }), ' ', !seconds && tag(copy.untimed)),
    ],
    details: h(
      'div',
      { class: 'card nine-lists' },
      wordGroup(copy.bestMissed, missed),
      wordGroup(copy.yourWords, words),
    ),
    share: () => ({
      symbols:
        `${'🟥'.repeat(longest)}${'⬜'.repeat(LETTER_COUNT - longest)} ${'⭐'.repeat(earned)}`.trim(),
      words: tally.filter(Boolean).join(', '),
    }),
  });
  // The text waits, as the stones pass over it and it would give the word away.
  const text = fresh
    ? panel.querySelectorAll(':scope > :not(.nine-reveal), .nine-reveal .soft')
    : [];
  for (const el of text)
    animate(el, { opacity: [0, 1] }, { duration: 250, delay: LAID_MS, fill: 'backwards' });
  return panel;
}
