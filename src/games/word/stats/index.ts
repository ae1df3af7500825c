import { brand } from 'virtual:brand';
import { href } from '../../../core/address.ts';
import { addDays, type Day } from '../../../core/calendar.ts';
import { openDay } from '../../../core/day-window.ts';
import { dailyStreaks } from '../../../core/record.ts';
import { isOver } from '../../../core/round.ts';
import { settings } from '../../../store/settings.ts';
import { button, linkButton } from '../../../ui/button.ts';
import { onNewDay, today } from '../../../ui/clock.ts';
import { card, choice, figures, soft } from '../../../ui/controls.ts';
import { h, setChildren, type Child } from '../../../ui/dom.ts';
import { formatNumber } from '../../../ui/format.ts';
import { say } from '../../../ui/messages.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import { loadCoach } from '../coach/load.ts';
import type { Mode, WordRound } from '../rules/game.ts';
import { showsSamples, withSamples } from '../rules/samples.ts';
import { summarise, winningRuns, type Outcome } from '../rules/statistics.ts';
import { wordRounds } from '../saved.ts';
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
  open: Day;
  hasSamples: boolean;
}

/** Cards that belong to other parts of the site. Each gives nothing when it has nothing to show. */
export interface MoreCards {
  /** Takes the place of the sample leaderboard. */
  leaderboard(): Promise<Child>;
  otherGames(): Promise<Child>;
}

async function readHistory(): Promise<History> {
  const rounds = await wordRounds.list();
  const dailies = rounds.filter(({ mode }) => mode === 'daily');
  const hasSamples = brand.samples && showsSamples(settings.get().samples, dailies);
  const outcomes = [
    ...(hasSamples ? withSamples(dailies, addDays(today(), -1), brand.tries) : dailies),
    ...rounds.filter(({ mode }) => mode !== 'daily'),
  ];
  const open = openDay(new Date(), (day) => dailies.find(({ key }) => key === day));
  return { rounds, outcomes, open, hasSamples };
}

function sampleNotice(): HTMLElement {
  const remove = (): void => {
    settings.change({ samples: 'removed' });
    say(copy.samplesRemoved);
  };
  return h(
    'div',
    { class: 'spread sample-notice' },
    soft(copy.includesSamples),
    button(copy.removeSamples, remove, 'small'),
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
      played === 0 && soft(copy[`${mode}Empty`]),
    ),
    card(copy.distribution, distributionChart(distribution, todays?.score)),
    isDaily &&
      card(copy.calendar, playedCalendar(games), linkButton(copy.archive, href('archive'))),
  ];
}

/** These belong to later features, so each loads only when it has something to show. */
async function laterCards(
  { rounds, outcomes, hasSamples }: History,
  more: MoreCards,
  signal: AbortSignal,
): Promise<Child[]> {
  const dailies = outcomes.filter(({ mode }) => mode === 'daily');
  const finished = rounds.filter((round) => isOver(round) && round.score > 0);
  const [leaderboard, ...others] = await Promise.all(
    [
      more.leaderboard(),
      finished.length > 0 && loadCoach().then((part) => part.skillChart(finished, signal)),
      more.otherGames(),
    ].map((loading) => Promise.resolve(loading).catch(() => null)),
  );
  return [leaderboard || sampleLeaderboard(dailies, hasSamples), ...others];
}

export async function statsScreen(
  { root, signal, setHeading }: ScreenContext,
  more: MoreCards,
): Promise<void> {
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
    void laterCards(history, more, mine).then((cards) => mine.aborted || setChildren(later, cards));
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
  settings.watch(refresh, signal);
  onNewDay(refresh, signal);
}
