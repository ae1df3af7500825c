import { sameJson } from '../../../core/json.ts';
import { replay, roundOf } from '../../../core/play.ts';
import { seededRandom } from '../../../core/random.ts';
import { isOver } from '../../../core/round.ts';
import { roundsOf } from '../../../host/rounds.ts';
import { startSession, type Opening } from '../../../host/session.ts';
import { deadEnd } from '../../../ui/dead-end.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import copy from '../copy/spellbound.json';
import entry from '../entry.ts';
import { boardOf } from '../rules/boards.ts';
import { decodeChallenge } from '../rules/challenge.ts';
import { rules, runOf, type Puzzle } from '../rules/game.ts';
import { wordIndex } from '../words.ts';
import { newRaceLink } from './race-result.ts';
import { showRace } from './race.ts';

/** Opens a friend's link. A reply to the player's own run is set against that run, not played. */
export async function openChallenge(
  context: ScreenContext,
  stage: HTMLElement,
  code: string,
): Promise<void> {
  const challenge = decodeChallenge(code);
  const board = challenge && boardOf(challenge.letters, wordIndex);
  if (!challenge || !board?.answers.length) {
    return stage.append(deadEnd(copy.damaged, newRaceLink()));
  }
  const { seconds, rival } = challenge;
  const key = seededRandom(JSON.stringify(challenge))().toString(36).slice(2);
  let opening: Opening<Puzzle> = { mode: 'challenge', key, puzzle: { ...board, seconds, rival } };
  const rounds = roundsOf(rules);
  const [stored, all] = await Promise.all([rounds.read('challenge', key), rounds.list()]);
  const run = all.findLast(
    (round) =>
      round.mode !== 'bot' &&
      round.puzzle.letters === board.letters &&
      round.puzzle.seconds === seconds &&
      isOver(round),
  );
  if (run && !stored) {
    const isOwnLink = sameJson(runOf(replay(rules, run)), rival.finds);
    if (isOwnLink) opening = (await rounds.read(run.mode, run.key)) ?? run;
    else void rounds.save(roundOf(rules, { ...opening, turns: run.turns, seenAt: run.seenAt }));
  }
  await showRace(context, stage, startSession(entry, opening, context.signal));
}
