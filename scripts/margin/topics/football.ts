import { dataPackage } from '../../data-package.ts';
import { readJson, sum, table, template, type Candidate } from '../candidate.ts';
import { fixed, PERCENT, stretch, whole } from '../slider.ts';

const SOURCE = 'OpenFootball (public domain)';

interface Match {
  date: string;
  division: string;
  home_team: string;
  away_team: string;
  home_score: number | null;
  away_score: number | null;
}

const LEAGUES: Record<string, [division: string, matches: number]> = {
  'Premier League': ['English Premier League', 380],
  'La Liga': ['Primera Division', 380],
  'Serie A': ['Serie A', 380],
  Bundesliga: ['Deutsche Bundesliga', 306],
};

// The league, the year its season began, the club as shown and as listed, and what is counted.
const CLUBS = `
  Premier League | 2015 | Leicester City | Leicester | points
  Premier League | 2013 | Liverpool | Liverpool | goals
  Premier League | 2013 | Manchester United | Manchester United | points
  Premier League | 2015 | Aston Villa | Aston Villa | points
  La Liga | 2014 | Real Madrid | R. Madrid | goals
  La Liga | 2015 | Barcelona | Barcelona | goals
  Serie A | 2013 | Juventus | Juventus | points
  Bundesliga | 2013 | Bayern Munich | Bayern | points`;

const SHARES: [
  league: string,
  year: number,
  ending: string,
  test: (home: number, away: number) => boolean,
][] = [
  ['Premier League', 2014, 'were won by the home team', (home, away) => home > away],
  ['Premier League', 2015, 'were drawn', (home, away) => home === away],
  ['Serie A', 2014, 'ended 0–0', (home, away) => home + away === 0],
  ['La Liga', 2015, 'were won by the away team', (home, away) => home < away],
  ['Bundesliga', 2013, 'had three goals or more', (home, away) => home + away >= 3],
  ['La Liga', 2014, 'saw both teams score', (home, away) => home > 0 && away > 0],
];

const seasonName = (league: string, year: number): string =>
  `the ${year}–${(year + 1) % 100} ${league} season`;

export function football(): Candidate[] {
  const all = readJson<Match[]>(dataPackage('vega-datasets', '3.3.1'), 'data/football.json');
  const season = (league: string, year: number): Match[] => {
    const [division, size] = LEAGUES[league]!;
    const matches = all.filter(
      (match) =>
        match.division === division &&
        match.home_score !== null &&
        match.date > `${year}-07` &&
        match.date < `${year + 1}-07`,
    );
    if (matches.length !== size)
      throw new Error(`The data lacks part of ${seasonName(league, year)}.`);
    return matches;
  };
  const club = template(['club', 'Sport', SOURCE], {
    slider: whole(stretch([60, 80], 0, 150)),
    dated: true,
  });
  const league = template(['league', 'Sport', SOURCE], { unit: '%', slider: PERCENT, dated: true });

  return [
    ...table(CLUBS).map(([name, start, shown, listed, unit]) => {
      const year = Number(start);
      const scores = season(name, year).flatMap(
        ({ home_team, away_team, home_score, away_score }) => [
          ...(home_team.includes(listed) ? [[home_score!, away_score!] as const] : []),
          ...(away_team.includes(listed) ? [[away_score!, home_score!] as const] : []),
        ],
      );
      const total = sum(
        scores.map(([own, other]) =>
          unit === 'goals' ? own : own > other ? 3 : Number(own === other),
        ),
      );
      const text = `How many ${unit} did ${shown} ${unit === 'goals' ? 'score' : 'earn'} in the ${scores.length} football matches of ${seasonName(name, year)}?`;
      const everyWin = whole(fixed(0, 3 * scores.length));
      return club(text, total, { unit, year, ...(unit === 'points' && { slider: everyWin }) });
    }),
    ...SHARES.map(([name, year, ending, test]) => {
      const matches = season(name, year);
      const share =
        matches.filter((match) => test(match.home_score!, match.away_score!)).length /
        matches.length;
      return league(
        `What share of the football matches in ${seasonName(name, year)} ${ending}?`,
        share * 100,
        { year },
      );
    }),
    ...['Premier League', 'Bundesliga'].map((name) => {
      const matches = season(name, 2014);
      const goals = sum(matches.map((match) => match.home_score! + match.away_score!));
      const text = `How many goals were scored in all ${matches.length} matches of ${seasonName(name, 2014)}?`;
      return league(text, goals, {
        unit: 'goals',
        year: 2014,
        slider: whole(stretch([1000], 200)),
      });
    }),
  ];
}
