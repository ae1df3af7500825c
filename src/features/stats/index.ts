import { brand } from 'virtual:brand';
import { takeInLooseState } from '../../games/word/loose-state.ts';
import type { Mode, WordRound } from '../../games/word/rules/game.ts';
import { openDay } from '../../core/day-window.ts';
import { withSamples } from '../../games/word/rules/samples.ts';
import {
  dailyStreaks,
  outcomeOf,
  summarise,
  winningRuns,
  type Outcome,
} from '../../games/word/rules/statistics.ts';
import { ensureSampleDay, samples, showSamples } from '../../games/word/samples.ts';
import { wordRounds } from '../../games/word/saved.ts';
import { hasRecords } from '../../store/history.ts';
import { today } from '../../ui/clock.ts';
import { card, choice, figures } from '../../ui/controls.ts';
import { h, setChildren, type Child } from '../../ui/dom.ts';
import { say } from '../../ui/messages.ts';
import type { ScreenContext } from '../../ui/screen.ts';
import { formatNumber } from '../../ui/format.ts';
import { playedCalendar } from './calendar.ts';
import copy from './copy/stats.json';
import { distributionChart } from './distribution.ts';
import { sampleLeaderboard } from './leaderboard.ts';
import './stats.css';

interface History {
  rounds: WordRound[];
  /** Every game's outcome, samples among them. */
  outcomes: Outcome[];
  /** The earliest day still in play. */
  open: string;
}

async function readHistory(): Promise<History> {
  await takeInLooseState();
  const [rounds, sampleDay] = await Promise.all([wordRounds.list(), ensureSampleDay()]);
  const real = rounds.filter(({ moves }) => moves.length > 0).map(outcomeOf);
  const dailies = real.filter(({ mode }) => mode === 'daily');
  const outcomes = [
    ...(sampleDay ? withSamples(dailies, sampleDay, brand.tries) : dailies),
    ...real.filter(({ mode }) => mode !== 'daily'),
  ];
  const dailyOf = (day: string): WordRound | undefined =>
    rounds.find(({ mode, key }) => mode === 'daily' && key === day);
  return { rounds, outcomes, open: openDay(new Date(), dailyOf) };
}

function sampleNotice(): HTMLElement {
  const remove = (): void => {
    showSamples(false);
    say(copy.samplesRemoved);
  };
  return h(
    'div',
    { class: 'spread sample-notice' },
    h('p', { class: 'soft' }, copy.includesSamples),
    h('button', { class: 'button small', onclick: remove }, copy.removeSamples),
  );
}

function modeCards(mode: Mode, { outcomes, open }: History): Child {
  const games = outcomes.filter((outcome) => outcome.mode === mode);
  const isDaily = mode === 'daily';
  const { played, winRate, distribution } = summarise(games, brand.tries);
  const { current, best } = isDaily ? dailyStreaks(games, open) : winningRuns(games);
  const todays = games.find(({ key, status }) => key === today() && status === 'won');
  return [
    h(
      'section',
      { class: 'card totals', 'aria-label': copy.totals },
      figures([
        { stat: 'played', label: copy.played, value: played },
        {
          stat: 'win-rate',
          label: copy.winRate,
          value: formatNumber(winRate / 100, { style: 'percent' }),
        },
        { stat: 'streak', label: copy.streak, value: current },
        { stat: 'best', label: copy.best, value: best },
      ]),
      games.some(({ sample }) => sample) && sampleNotice(),
      played === 0 && h('p', { class: 'soft' }, copy[`${mode}Empty`]),
    ),
    card(copy.distribution, distributionChart(distribution, todays?.guessCount)),
    isDaily &&
      card(
        copy.calendar,
        playedCalendar(games),
        h('a', { class: 'button', href: '#/archive' }, copy.archive),
      ),
  ];
}

/** These belong to later features, so each loads only when it has something to show. */
async function laterCards({ rounds, outcomes }: History, signal: AbortSignal): Promise<Child[]> {
  const dailies = outcomes.filter(({ mode }) => mode === 'daily');
  const finished = rounds.filter(({ status, moves }) => status !== 'playing' && moves.length > 0);
  const shelfPlayed = await Promise.all(brand.games.map((id) => hasRecords(`round/${id}/`)));
  const [circle, ...others] = await Promise.all(
    [
      (await hasRecords('circle/')) &&
        import('../circle/leaderboard.ts').then((part) => part.circleLeaderboard()),
      finished.length > 0 &&
        import('../../games/word/coach/skill-chart.ts').then((part) =>
          part.skillChart(finished, signal),
        ),
      shelfPlayed.includes(true) && import('../shelf/stats.ts').then((part) => part.shelfStats()),
    ].map((loading) => Promise.resolve(loading).catch(() => null)),
  );
  return [
    circle || sampleLeaderboard(dailies, brand.samples && !samples.get()?.removed),
    ...others,
  ];
}

export default async function statsScreen({
  root,
  signal,
  setHeading,
}: ScreenContext): Promise<void> {
  const body = h('div', { class: 'stats-cards' });
  const later = h('div', { class: 'stack' });
  let mode: Mode = 'daily';
  let history: History;
  let drawing = new AbortController();

  const showMode = (): void => setChildren(body, modeCards(mode, history));

  async function refresh(): Promise<void> {
    drawing.abort();
    const { signal: mine } = (drawing = new AbortController());
    history = await readHistory();
    showMode();
    void laterCards(history, mine).then((cards) => mine.aborted || setChildren(later, cards));
  }

  const modes = { daily: copy.daily, practice: copy.practice, custom: copy.custom };
  const chooser = choice<Mode>(copy.show, modes, mode, (chosen) => {
    mode = chosen;
    showMode();
  });
  setHeading(copy.title, copy.detail);
  signal.addEventListener('abort', () => drawing.abort());
  await refresh();
  root.append(h('div', { class: 'page stats' }, chooser, body, later));
  wordRounds.watch(refresh, signal);
  samples.watch(refresh, signal);
}
