import { card, soft } from '../../../ui/controls.ts';
import { h, svg, type Child } from '../../../ui/dom.ts';
import { plural } from '../../../ui/format.ts';
import { openSheet } from '../../../ui/sheet.ts';
import { listRow } from '../../../ui/table.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/circle-badges.json';
import type { Group } from '../group.ts';
import { BADGES, type Award, type Badge } from '../rules/badges.ts';
import { playerLink } from './parts.ts';
import { shortDay } from './phrases.ts';
import { pagedList } from './tables.ts';

/** Seven rows of stones: `#` is a light one and `o` a gold one. */
const EMBLEMS: Record<Badge, string> = {
  champion: '....... o..o..o oo.o.oo ooooooo ooooooo ....... #######',
  podium: '...o... ....... ..###.. ..###.. #####.. ####### #######',
  comeback: '....ooo .....oo #...o.o #..#... .#.#... .#.#... ..#....',
  cleanSweep: '......# .....#. ..o.#.. .ooo... ooooo.. o.oo... .o.o...',
  fullBar: 'ooooooo ....... #.#.#.# #.#.#.# #.#.#.# #.#.#.# #.#.#.#',
  hatTrick: '....... .#####. .#####. .#####. .ooooo. ####### .......',
  bounceBack: '.....oo #....oo ....... .#..#.. ....... ..##... #######',
  holeInOne: '..#oo.. ..#oooo ..#oo.. ..#.... ..#.... ..#.... #####..',
  closeShave: '####### .#...#. ..#o#.. ...#... ..#.#.. .#ooo#. #######',
  lastStanding: '..ooo.. ..ooo.. ...o... ...o... ...o... ...o... ##.o.##',
  hardWay: '...o... ...o... ..ooo.. ..###.. .#####. .#####. #######',
  fullWeek: '...o... ..oo... ..ooo.o .oooooo ooo#ooo oo###oo .o###o.',
  fullMonth: '.#...#. ooooooo ooooooo ....... #.#.#.# ....... #.#.#.#',
  century: '.ooooo. oo...oo oo..... oo..#.. oo..... oo...oo .ooooo.',
};

const BANDS = ['today', 'practice', 'stats', 'create'];

function emblem(badge: Badge, isEarned: boolean): SVGElement {
  const stones = (mark: string): string =>
    EMBLEMS[badge]
      .split(' ')
      .flatMap((row, y) =>
        [...row].map((at, x) => (at === mark ? `M${8.5 + x * 5} ${8.5 + y * 5}h4v4h-4z` : '')),
      )
      .join('');
  const band = BANDS[BADGES.indexOf(badge) % BANDS.length];
  return svg(
    'svg',
    {
      class: isEarned ? 'badge-emblem earned' : 'badge-emblem',
      viewBox: '0 0 51 51',
      'aria-hidden': 'true',
    },
    svg('path', {
      class: 'plate',
      d: 'M6 0h39l6 6v39l-6 6H6l-6-6V6z',
      fill: `var(--band-${band})`,
    }),
    svg('path', { class: 'bed', d: stones('.') }),
    svg('path', { class: 'light', d: stones('#') }),
    svg('path', { class: 'gilt', d: stones('o') }),
  );
}

function openBadge(group: Group, badge: Badge, holders: Award[]): void {
  openSheet(
    copy[badge],
    h('div', { class: 'player-cell' }, emblem(badge, true), h('p', {}, copy[`${badge}Rule`])),
    holders.length === 0
      ? soft(copy.nobodyYet)
      : pagedList(holders, 20, ({ player, day }) =>
          listRow(playerLink(group, player), null, soft(shortDay(day))),
        ),
  );
}

/** Every badge, lit where `player` has it, or with no player where anybody has. */
export function badgesCard(group: Group, awards: Award[], player?: string): Child {
  const items = BADGES.map((badge) => {
    const holders = awards.filter((award) => award.badge === badge);
    const mine = holders.find((award) => award.player === player);
    const earned =
      player === undefined
        ? holders.length > 0 && plural(copy.holders, holders.length)
        : mine && shortDay(mine.day);
    const onclick = (): void => openBadge(group, badge, holders);
    const content = [
      emblem(badge, !!earned),
      h('b', {}, copy[badge]),
      ' ',
      h('small', {}, earned || copy.notYet),
    ];
    return { earned: !!earned, el: h('li', {}, h('button', { onclick }, content)) };
  }).sort((one, other) => Number(other.earned) - Number(one.earned));
  const count = items.filter(({ earned }) => earned).length;
  return card(
    copy.title,
    soft(fill(copy.earnedOf, { n: count, of: BADGES.length })),
    h(
      'ul',
      { class: 'badge-grid' },
      items.map(({ el }) => el),
    ),
  );
}
