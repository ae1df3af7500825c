import { brand } from 'virtual:brand';
import { card } from '../../../ui/controls.ts';
import { h, setChildren } from '../../../ui/dom.ts';
import type { WordRound } from '../rules/game.ts';
import { askCoach, playedGame } from './client.ts';
import copy from './copy/skill.json';
import { chartedGames, gameId } from './rules/skill-log.ts';
import { gameSkill } from './rules/summary.ts';
import { savedScores, saveScores } from './saved-skill.ts';
import { gameList, skillColumns, skillSummary } from './view/skill.ts';

/** So that leaving Stats early loses little of the search. */
const SAVE_EVERY = 5;

/** Scores the games that have no score yet, the latest first, and tells of each. */
async function scoreMissing(
  games: WordRound[],
  scores: Map<string, number>,
  onScore: () => void,
  signal: AbortSignal,
): Promise<void> {
  const missing = games.filter((game) => !scores.has(gameId(game))).reverse();
  if (missing.length === 0) return;
  await askCoach(signal, async (coach) => {
    for (const [index, game] of missing.entries()) {
      scores.set(gameId(game), gameSkill(await coach.review(playedGame(game))));
      if ((missing.length - 1 - index) % SAVE_EVERY === 0) await saveScores(scores);
      onScore();
    }
  });
}

async function chartOf(games: WordRound[], signal: AbortSignal): Promise<HTMLElement> {
  const saved = await savedScores();
  const ids = games.map(gameId);
  const scores = new Map([...saved].filter(([id]) => ids.includes(id)));
  const summary = h('p', { class: 'soft' });
  const chart = h('div');
  const skills = (): (number | undefined)[] => ids.map((id) => scores.get(id));
  const list = gameList(games, skills);

  function draw(): void {
    summary.textContent = skillSummary(skills());
    setChildren(chart, skillColumns(games, skills()));
    list.update();
  }

  draw();
  scoreMissing(games, scores, draw, signal).catch(() => (summary.textContent = copy.failed));
  return card(copy.title, summary, chart, list.el);
}

/** Stats' card. It is there at once, and scores that were never worked out follow from a worker. */
export async function skillChart(
  finished: WordRound[],
  signal: AbortSignal,
): Promise<HTMLElement | null> {
  const games = chartedGames(finished, brand.wordLength);
  return games.length > 0 ? chartOf(games, signal) : null;
}
