// Usage: npx tsx scripts/margin/simulate.ts
import { bank } from '../../src/games/margin/bank.ts';
import { questionOf } from '../../src/games/margin/rules/question.ts';
import { blindPlayers, fifths, informedPlayer } from './simulation.ts';

const questions = bank.daily.map((row) => questionOf(bank, row));
const percent = (share: number): string => `${Math.round(share * 100)}%`;

const players = [
  ...Object.entries(blindPlayers(questions)).map(
    ([place, outcome]) => [`blind: ${place}`, outcome] as const,
  ),
  ...[0.2, 0.15, 0.1, 0.05, 0.02].map(
    (spread) => [`off by ${percent(spread)}`, informedPlayer(questions, spread)] as const,
  ),
];
console.table(
  Object.fromEntries(
    players.map(([name, { score, hitRate, width }]) => [
      name,
      { 'mean score': score.toFixed(1), hits: percent(hitRate), 'best width': percent(width) },
    ]),
  ),
);
console.log(`Answers by fifth of the slider: ${fifths(questions).map(percent).join(' ')}`);
