import { emblem } from '../../host/emblem.ts';
import { eventScreen } from '../../host/event.ts';
import { ruleList } from '../../host/frame.ts';
import { button } from '../../ui/button.ts';
import { soft } from '../../ui/controls.ts';
import { h, setChildren, withVars, type Child } from '../../ui/dom.ts';
import { plural } from '../../ui/format.ts';
import { icon } from '../../ui/icons.ts';
import { fill } from '../../ui/text.ts';
import copy from './copy/quarry.json';
import entry from './entry.ts';
import './quarry.css';
import { COMPANIONS, costOf, DAYS, energyOf, NAMES, PLACES, rangeOf } from './rules/game.ts';
import type { Move, Name, Puzzle, Weather } from './rules/game.ts';

const PORTRAITS: Record<Name, string[]> = {
  mole: ['.......', '.###...', '#####..', '####.#o', '######.', '.o..oo.', '.......'],
  magpie: ['.......', '....##.', '....#.o', '..####.', '.####..', '##.o.o.', '#......'],
  goat: ['oo...oo', '.o...o.', '#######', '.#.#.#.', '..###..', '..###..', '...#...'],
};
const SKIES: Record<Weather, string> = {
  sun: 'M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0m4-9v2m0 14v2M3 12h2m14 0h2M6 6l1 1m10 10 1 1M6 18l1-1M17 7l1-1',
  rain: 'M7 14a4 4 0 0 1 1-8 5 5 0 0 1 9 2 3 3 0 0 1 0 6zm1 3-1 4m6-4-1 4m6-4-1 4',
  frost: 'M12 3v18M4 7.5l16 9m0-9-16 9',
};
const EMOJI: Record<Weather, string> = { sun: '☀️', rain: '🌧️', frost: '❄️' };
const WEEKDAYS = copy.weekdays.split(' ');

const portrait = (name: Name): HTMLElement => emblem({ band: entry.band, emblem: PORTRAITS[name] });

const forecastList = ({ forecast }: Puzzle, name?: Name): HTMLElement =>
  h(
    'ol',
    { class: 'quarry-forecast', 'aria-label': copy.forecast },
    forecast.map((sky, at) =>
      h(
        'li',
        { class: !!name && COMPANIONS[name].likes === sky && 'is-liked' },
        icon(SKIES[sky]),
        h('b', {}, at === 0 ? copy.today : WEEKDAYS[DAYS - forecast.length + at]),
        ` ${copy[sky]}`,
      ),
    ),
  );

const option = (onclick: () => void, ...content: Child[]): HTMLButtonElement =>
  h('button', { class: 'event-option', onclick }, content);

const words = (title: string, detail: string): HTMLElement =>
  h('span', {}, h('b', {}, title), ' ', h('small', {}, detail));

function board(puzzle: Puzzle, play: (move: Move) => void): HTMLElement {
  const el = h('div', { class: 'quarry' });
  const heading = (text: string): HTMLElement => h('h2', { tabindex: -1 }, text);

  function trips(name: Name): Child {
    const energy = energyOf(puzzle, name);
    const trip = (place: Move['place']): HTMLElement => {
      const [least, most] = rangeOf(puzzle, { name, place });
      const cost = costOf(place) > 0 ? fill(copy.costs, { n: costOf(place) }) : copy.free;
      const el = option(
        () => play({ name, place }),
        words(copy[place], cost),
        h('strong', {}, fill(copy.range, { least, most })),
      );
      el.ariaDisabled = String(costOf(place) > energy);
      return el;
    };
    const change = !puzzle.kept && button(copy.change, () => show(), 'small');
    const about = h(
      'div',
      {},
      heading(fill(copy.where, { name: copy[name] })),
      soft(fill(copy.energy, { n: energy })),
    );
    return [h('div', { class: 'quarry-kept' }, portrait(name), about, change), PLACES.map(trip)];
  }

  const companions = (): Child => [
    heading(copy.choose),
    NAMES.map((name) =>
      option(() => show(name), portrait(name), words(copy[name], copy[`${name}About`])),
    ),
  ];

  function show(name?: Name): void {
    setChildren(el, forecastList(puzzle, name), name ? trips(name) : companions());
    el.querySelector('h2')!.focus({ preventScroll: true });
  }

  show(puzzle.kept?.name);
  return el;
}

export default eventScreen(entry, {
  board,
  refusals: copy,
  help: () => ruleList(copy.helpChoose, copy.helpSend, copy.helpWeather, copy.helpLate),
  result({ puzzle, played: { move, score } }, fresh) {
    const { name, place } = move;
    const haul = Array.from({ length: score }, (_, at) => withVars(h('i'), { turn: at / score }));
    const left = energyOf(puzzle, name) - costOf(place);
    const headline = plural(copy.found, score, { name: copy[name] });
    return {
      headline,
      picture: h(
        'div',
        { class: fresh ? 'quarry-haul falling' : 'quarry-haul' },
        portrait(name),
        h('div', {}, haul),
      ),
      summary: soft(puzzle.forecast.length > 1 ? fill(copy.energy, { n: left }) : copy.weekOver),
      share: () => ({
        symbols: `${EMOJI[puzzle.forecast[0]!]} ${'🟨'.repeat(Math.ceil(score / 5))}`,
        words: headline,
      }),
    };
  },
});
