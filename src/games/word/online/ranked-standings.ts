import { formatClock } from '../../../host/clock.ts';
import { nameForm } from '../../../host/name-form.ts';
import { ensureNamed } from '../../../online/account.ts';
import { api, explain } from '../../../online/api.ts';
import { card } from '../../../ui/controls.ts';
import { h, type Child } from '../../../ui/dom.ts';
import copy from './copy/online-boards.json';
import { MOST_RANKED_SECONDS, type RankedFigures, type Standings } from './rules/answers.ts';
import { standingsTable } from './standings.ts';

export const readStandings = (): Promise<Standings<RankedFigures>> =>
  api('GET', '/ranked/standings');

export const timeText = (seconds: number): string =>
  seconds < MOST_RANKED_SECONDS ? formatClock(seconds) : `${formatClock(MOST_RANKED_SECONDS)}+`;

const cells = ({ guesses, seconds }: RankedFigures): Child[] =>
  guesses === null ? [copy.missed, '–'] : [guesses, timeText(seconds)];

export function standingsCards(standings: Standings<RankedFigures>, redraw: () => void): Child {
  const giveName = (name: string): Promise<string | undefined> =>
    ensureNamed(name).then(() => void redraw(), explain);
  return [
    card(
      copy.todaysStandings,
      standings.rows.length > 0
        ? standingsTable(standings, [copy.guesses, copy.time], cells)
        : h('p', {}, copy.noneFinished),
    ),
    standings.rows.some(({ isMe, name }) => isMe && !name) &&
      h('section', { class: 'card' }, nameForm(copy.addName, giveName)),
  ];
}
