import { brand } from 'virtual:brand';
import { href } from '../../../core/address.ts';
import { addDays, type Day } from '../../../core/calendar.ts';
import type { Carried } from '../../../core/carried.ts';
import { openDay } from '../../../core/day-window.ts';
import { dailyStreaks } from '../../../core/record.ts';
import { isOver } from '../../../core/round.ts';
import { carryOffer } from '../../../host/carry-offer.ts';
import type { StatsContext } from '../../../host/game-stats.ts';
import { carriedFigures } from '../../../host/streaks.ts';
import { settings } from '../../../store/settings.ts';
import { button, linkButton } from '../../../ui/button.ts';
import { onNewDay, today } from '../../../ui/clock.ts';
import { card, choice, figures, soft } from '../../../ui/controls.ts';
import { h, setChildren, type Child } from '../../../ui/dom.ts';
import { formatNumber, plural } from '../../../ui/format.ts';
import { say } from '../../../ui/messages.ts';
import { loadCoach } from '../coach/load.ts';
import type { Mode, WordRound } from '../rules/game.ts';
import { showsSamples, withSamples } from '../rules/samples.ts';
import { summarise, winningRuns, type Outcome } from '../rules/statistics.ts';
import { entry, wordRounds } from '../saved.ts';
import { wordBadges } from './badges.ts';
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
  carried?: Carried;
  hasSamples: boolean;
}

/** A circle's table, which takes the place of the sample leaderboard. Nothing if there is none. */
type Leaderboard = () => Promise<Child>;

async function readHistory(): Promise<History> {
  const [all, carried] = await Promise.all([wordRounds.list(), carriedFigures.read(entry.id)]);
  const rounds = all.filter(({ mode }) => mode !== 'pack');
  const dailies = rounds.filter(({ mode }) => mode === 'daily');
  const hasSamples = brand.samples && showsSamples(settings.get().samples, dailies);
  const outcomes = [
    ...(hasSamples ? withSamples(dailies, addDays(today(), -1), brand.tries) : dailies),
    ...rounds.filter(({ mode }) => mode !== 'daily'),
  ];
  const open = openDay(new Date(), (day) => dailies.find(({ key }) => key === day));
  return { rounds, outcomes, open, carried, hasSamples };
}

function sampleNotice(): HTMLElement {
  const remove = (): void => {
    settings.change({ samples: 'removed' });
    say(copy.samplesRemoved);
  };
  return h(
    'div',
    { class: 'spread' },
    soft(copy.includesSamples),
    button(copy.removeSamples, remove, 'small'),
  );
}

const carriedNotice = ({ played }: Carried): HTMLElement =>
  h(
    'div',
    { class: 'spread' },
    soft(plural(copy.includesCarried, played)),
    linkButton(copy.changeCarried, href('history', 'carry'), 'small'),
  );

function modeCards(mode: Mode, history: History): Child {
  const { outcomes, open } = history;
  const games = outcomes.filter((outcome) => outcome.mode === mode);
  const isDaily = mode === 'daily';
  const carried = isDaily ? history.carried : undefined;
  const { played, winRate, distribution } = summarise(games, brand.tries, carried);
  const { current, best } = isDaily
    ? dailyStreaks(games, open, false, carried)
    : winningRuns(games);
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
      carried && carriedNotice(carried),
      games.some(({ sample }) => sample) && sampleNotice(),
      played === 0 && soft(copy[`${mode}Empty`]),
    ),
    card(
      copy.distribution,
      distributionChart(distribution, todays?.score),
      carried?.distribution.length === 0 && soft(copy.onlyHere),
    ),
    isDaily &&
      card(
        copy.calendar,
        playedCalendar(games),
        FEATURES.archive && linkButton(copy.archive, href('archive')),
      ),
  ];
}

/** Some of these belong to later features, so each loads only when it has something to show. */
async function laterCards(
  { rounds, outcomes, open, carried, hasSamples }: History,
  readLeaderboard: Leaderboard,
  { signal, awardCards }: StatsContext,
  hasBoards: boolean,
): Promise<Child[]> {
  const isDaily = ({ mode }: Outcome): boolean => mode === 'daily';
  const finished = rounds.filter((round) => isOver(round) && round.score > 0);
  const [leaderboard, skill] = await Promise.all(
    [
      readLeaderboard(),
      FEATURES.coach &&
        finished.length > 0 &&
        loadCoach().then((part) => part.skillChart(finished, signal)),
    ].map((loading) => Promise.resolve(loading).catch(() => null)),
  );
  return [
    // Without Circle no one could ever join the table.
    FEATURES.circle &&
      (leaderboard || (!hasBoards && sampleLeaderboard(outcomes.filter(isDaily), hasSamples))),
    skill,
    // Samples earn nothing.
    awardCards(dailyStreaks(rounds.filter(isDaily), open, false, carried), wordBadges(rounds)),
  ];
}

/** `boards` are a server's, which take the place of the sample leaderboard. */
export async function wordStats(
  context: StatsContext,
  leaderboard: Leaderboard,
  boards?: Child,
): Promise<Child> {
  const { signal } = context;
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
    void laterCards(history, leaderboard, { ...context, signal: mine }, !!boards).then(
      (cards) => mine.aborted || setChildren(later, cards),
    );
  }

  const modes = { daily: copy.daily, practice: copy.practice, custom: copy.custom };
  const chooser = choice<Mode>(copy.show, modes, mode, (chosen) => {
    mode = chosen;
    showMode();
  });
  signal.addEventListener('abort', () => drawing.abort());
  // Before the first read, or a change made during it would be missed.
  for (const { watch } of [wordRounds, carriedFigures, settings]) watch(refresh, signal);
  onNewDay(refresh, signal);
  const [offer] = await Promise.all([carryOffer(entry), refresh()]);
  return [offer, chooser, body, boards, later];
}
