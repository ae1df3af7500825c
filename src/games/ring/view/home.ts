import { addressOf } from '../../../core/catalog-entry.ts';
import { joinByCodeLink, openRoomButton } from '../../../host/open-room.ts';
import { collectResults } from '../../../host/room-results.ts';
import { roundsOf } from '../../../host/rounds.ts';
import { buttons } from '../../../ui/button.ts';
import { soft } from '../../../ui/controls.ts';
import { h, type Child } from '../../../ui/dom.ts';
import { fill } from '../../../ui/text.ts';
import { numberOf, slugOf, soloRings } from '../bank.ts';
import copy from '../copy/ring.json';
import entry from '../entry.ts';
import { recordOfRound, rules, type RingRound } from '../rules/game.ts';
import type { RingPuzzle, RingSize } from '../rules/puzzle.ts';
import { gradeOf } from '../rules/record.ts';
import { SIZES } from '../rules/state.ts';
import { lastOn } from '../solo-rounds.ts';
import './home.css';
import { ringName } from './solo.ts';
import { sizeName, termsOf } from './wording.ts';

function ringStone(ring: RingPuzzle, round?: RingRound): HTMLElement {
  const record = round && recordOfRound(round);
  const grade = record && gradeOf(record);
  const state = grade
    ? fill(copy.gradeIs, { grade })
    : record
      ? copy.gaveUp
      : round && copy.underWay;
  return h(
    'a',
    {
      href: addressOf(entry, slugOf(ring)),
      'aria-label': [ringName(ring), state].filter(Boolean).join(': '),
      'data-status': round?.status,
    },
    h('b', {}, numberOf(ring)),
    round && h('span', {}, grade ?? (record ? '–' : '…')),
  );
}

/** The way into a room, where there is a server, and the site's own rings. */
export async function homeScreen(): Promise<HTMLElement> {
  if (SITE.isOnline) void collectResults([rules]);
  const rounds = await roundsOf(rules).list();
  const shelf = (size: RingSize): Child =>
    h(
      'section',
      {},
      h('h3', {}, sizeName(size)),
      soft(termsOf(size)),
      h(
        'div',
        { class: 'ring-stones' },
        soloRings
          .filter((ring) => ring.size === size)
          .map((ring) => ringStone(ring, lastOn(rounds, ring))),
      ),
    );
  return h(
    'div',
    { class: 'ring-home' },
    h('p', {}, copy.intro),
    SITE.isOnline &&
      h(
        'section',
        { class: 'ring-together' },
        h('div', {}, h('h2', {}, copy.together), soft(copy.togetherText)),
        buttons(openRoomButton(entry.id), joinByCodeLink()),
      ),
    h('h2', {}, copy.alone),
    SIZES.map(shelf),
  );
}
