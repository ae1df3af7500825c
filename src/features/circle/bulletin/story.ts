import { groupBy } from '../../../core/lists.ts';
import { formatDay, formatNumber, plural } from '../../../ui/format.ts';
import { fill } from '../../../ui/text.ts';
import badgeCopy from '../copy/circle-badges.json';
import copy from '../copy/circle-bulletin.json';
import type { Bulletin, MovedTable } from '../rules/bulletin.ts';
import type { Settings } from '../rules/circle.ts';
import { playersOf } from '../rules/lists.ts';
import { leaders } from '../rules/season.ts';
import {
  daySpan,
  isolated,
  listOf,
  pointsText,
  scoreText,
  seasonName,
  valueText,
} from '../view/phrases.ts';

const MOST_ROWS = 12;
const MOST_BADGES = 4;

export interface Highlight {
  emoji: string;
  label: string;
  who: string;
  what: string;
}

/** A bulletin in words, which the text and the picture share. */
export interface Story {
  title: string;
  week: string;
  headline: string;
  tableTitle: string;
  rows: MovedTable;
  /** Says how many players the table leaves off. */
  rest: string | null;
  highlights: Highlight[];
  badges: string[];
}

const namesOf = (players: string[]): string => listOf(players, 3);

function headline({ table, finished, season }: Bulletin): string {
  const ahead = leaders(table);
  const [top] = table;
  if (!top) return fill(copy.begins, { season: seasonName(season) });
  const runnerUp = table[ahead.length];
  const values = {
    players: namesOf(ahead),
    season: seasonName(season),
    points: pointsText(top.total - (runnerUp?.total ?? 0)),
  };
  if (finished) return plural(copy.winsSeason, ahead.length, values);
  if (ahead.length > 1) return fill(copy.shareLead, values);
  if (!runnerUp) return fill(copy.setsPace, values);
  return fill((top.moved ?? 0) > 0 ? copy.takesLead : copy.leads, values);
}

function highlights({ week, crowned, bestRound, streak, closest, table }: Bulletin): Highlight[] {
  const [climber] = table
    .filter(({ moved }) => (moved ?? 0) > 0)
    .sort((one, other) => other.moved! - one.moved!);
  const all: (Highlight | null | undefined)[] = [
    crowned && {
      emoji: '👑',
      label: copy.champion,
      who: namesOf(crowned.players),
      what: seasonName(crowned.season),
    },
    week[0] && {
      emoji: '⭐',
      label: copy.bestWeek,
      who: namesOf(leaders(week)),
      what: pointsText(week[0].total),
    },
    bestRound && {
      emoji: '🎯',
      label: copy.bestRound,
      who: isolated(bestRound.player),
      // Not "Wordle 2/6", which would look like a result when the chat is next read.
      what: fill(copy.round, {
        game: bestRound.game.title,
        score: bestRound.score.outOf
          ? scoreText(bestRound.game, bestRound.score)
          : valueText(bestRound.game, bestRound.score.value),
        day: formatDay(bestRound.day, { weekday: 'short' }),
      }),
    },
    streak && {
      emoji: '🔥',
      label: copy.streak,
      who: namesOf(streak.players),
      what: plural(copy.daysRunning, streak.days),
    },
    closest && {
      emoji: '⚔️',
      label: copy.closest,
      who: listOf([closest.ahead, closest.behind]),
      what: closest.gap === 0 ? copy.level : fill(copy.apart, { points: pointsText(closest.gap) }),
    },
    climber && {
      emoji: '📈',
      label: copy.climber,
      who: isolated(climber.player),
      what: plural(copy.placesUp, climber.moved!),
    },
  ];
  return all.filter((one) => !!one);
}

export function storyOf(figures: Bulletin, { name, seasonDays }: Settings): Story {
  const { first, last, season, seasonDay, finished, table, badges } = figures;
  const stage = finished ? copy.final : fill(copy.afterDay, { n: seasonDay, of: seasonDays });
  return {
    title: name,
    week: `${copy.title} · ${daySpan(first, last)}`,
    headline: headline(figures),
    tableTitle: `${seasonName(season)} · ${stage}`,
    rows: table.slice(0, MOST_ROWS),
    rest: table.length > MOST_ROWS ? plural(copy.rest, table.length - MOST_ROWS) : null,
    highlights: highlights(figures),
    badges: [...groupBy(badges, ({ badge }) => badge)]
      .slice(0, MOST_BADGES)
      .map(([badge, holders]) => `${badgeCopy[badge]} (${namesOf(playersOf(holders))})`),
  };
}

export const movedText = (moved: number | null): string =>
  moved ? `${moved > 0 ? '▲' : '▼'}${Math.abs(moved)}` : '';

export function storyText(story: Story): string {
  const rows = story.rows.map(({ rank, player, total, moved }) =>
    `${rank}. ${isolated(player)} · ${formatNumber(total)} ${movedText(moved)}`.trim(),
  );
  const highlights = story.highlights.map(
    ({ emoji, label, who, what }) => `${emoji} ${label}: ${who} · ${what}`,
  );
  const badges = story.badges.length > 0 && `🏅 ${copy.newBadges}: ${story.badges.join('; ')}`;
  return [
    [story.title, story.week],
    [story.headline],
    [story.tableTitle, ...rows, story.rest],
    [...highlights, badges],
  ]
    .map((lines) => lines.filter(Boolean).join('\n'))
    .join('\n\n');
}
