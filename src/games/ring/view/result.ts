import { brand } from 'virtual:brand';
import type { Day } from '../../../core/calendar.ts';
import { numberOn } from '../../../core/catalog-entry.ts';
import { newRound } from '../../../core/play.ts';
import { shareLine } from '../../../core/share-line.ts';
import { formatClock } from '../../../host/clock.ts';
import { resultPanel } from '../../../host/result.ts';
import type { Shared } from '../../../host/share.ts';
import { card, tag } from '../../../ui/controls.ts';
import { h, type Child } from '../../../ui/dom.ts';
import { animate } from '../../../ui/motion.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/ring.json';
import entry from '../entry.ts';
import { rules } from '../rules/game.ts';
import { gradeOf, resultOf, scoreOf, type RingRecord } from '../rules/record.ts';
import { parSeconds } from '../rules/state.ts';
import type { RingView } from '../rules/view.ts';
import { wordStones } from './metas.ts';
import './result.css';
import { scorecards } from './scorecards.ts';
import { createWheel } from './wheel.ts';

const SQUARES = { tiles: '🟩', guess: '🟨', missed: '⬜' };
const WAYS = { tiles: copy.byTiles, guess: copy.byGuess, missed: copy.missed };

function shared(record: RingRecord, day: Day): Shared {
  const grade = gradeOf(record);
  const facts = [
    formatClock(record.seconds),
    grade && fill(copy.gradeIs, { grade }),
    record.players > 1 && fill(copy.team, { n: record.players }),
  ].filter(Boolean);
  const count = fill(copy.metaCount, { n: scoreOf(record), all: record.size });
  return {
    line: shareLine(brand.name, entry, { ...resultOf(record), number: numberOn(entry, day) }),
    symbols: `${record.metas.map((how) => SQUARES[how]).join('')} ${facts.join(' · ')}`,
    words: [count, ...facts].join(', '),
  };
}

/** The boards come round one last time, and close about the grade. */
function closedRing(view: RingView, fresh: boolean): HTMLElement {
  const grade = gradeOf(view.summary!.record);
  const label = grade && h('span', { class: 'sr-only' }, fill(copy.gradeIs, { grade }));
  const stone = h('b', { class: 'ring-grade', 'aria-hidden': 'true' }, grade);
  const { el } = createWheel({ ...view, seats: [] }, grade && [stone, label]);
  if (fresh) {
    const transform = ['rotate(-240deg) scale(1.25)', 'none'];
    animate(
      el.firstElementChild!,
      { transform, opacity: [0, 1] },
      { duration: 900, easing: 'ease-out' },
    );
    const laid = { transform: ['scale(2.4)', 'scale(.9)', 'none'], opacity: [0, 1, 1] };
    animate(stone, laid, { duration: 380, delay: 800, fill: 'backwards' });
  }
  return el;
}

export interface ResultSetting {
  /** The day that the share text names. */
  day: Day;
  fresh: boolean;
  waysOn: Child;
}

export function resultScreen(view: RingView, { day, fresh, waysOn }: ResultSetting): HTMLElement {
  const { record, theme, words } = view.summary!;
  const outcome = fill(copy.outcome, {
    n: scoreOf(record),
    all: record.size,
    time: formatClock(record.seconds),
    par: formatClock(parSeconds(record.size)),
  });
  const metas = record.metas.map((how, meta) =>
    h('li', { class: how }, wordStones(words[meta]!), tag(WAYS[how])),
  );
  const round = newRound(rules, { mode: 'daily', key: day, puzzle: { kept: record } });
  return resultPanel(
    { entry, round },
    {
      props: { class: `game-result ring-result ${view.seat < 0 ? 'on-tv' : ''}` },
      picture: closedRing(view, fresh),
      headline: copy[record.how],
      summary: h('p', {}, outcome),
      share: view.seat < 0 ? undefined : () => shared(record, day),
      details: [
        waysOn,
        card(fill(copy.theme, { theme }), h('div', { class: 'ring-metas' }, h('ol', {}, metas))),
        scorecards(view),
      ],
    },
  );
}
