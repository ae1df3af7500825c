import { sameJson } from '../../../core/json.ts';
import { seededRandom } from '../../../core/random.ts';
import { replay } from '../../../core/round.ts';
import { deadEnd } from '../../../ui/dead-end.ts';
import { h } from '../../../ui/dom.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import { gameRoute } from '../../../host/frame.ts';
import { newRound, roundsOf, startSession } from '../../../host/session.ts';
import copy from '../copy/spellbound.json';
import { spellbound } from '../game.ts';
import { boardOf } from '../rules/boards.ts';
import { decodeChallenge } from '../rules/challenge.ts';
import { runOf } from '../rules/game.ts';
import { wordIndex } from '../words.ts';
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
    const href = gameRoute(spellbound.entry, 'friend');
    return stage.append(deadEnd(copy.damaged, h('a', { class: 'button', href }, copy.newRace)));
  }
  const { seconds, rival } = challenge;
  const key = seededRandom(JSON.stringify(challenge))().toString(36).slice(2);
  const rounds = await roundsOf(spellbound).list();
  let round = rounds.find((other) => other.mode === 'challenge' && other.key === key);
  if (!round) {
    round = newRound(spellbound, { mode: 'challenge', key, puzzle: { ...board, seconds, rival } });
    const earlier = rounds.findLast(
      ({ puzzle, status }) =>
        puzzle.letters === board.letters && puzzle.seconds === seconds && status !== 'playing',
    );
    if (earlier) {
      const isOwnLink = sameJson(runOf(replay(spellbound.rules, earlier)), rival.finds);
      round = isOwnLink ? earlier : { ...earlier, mode: 'challenge', key, puzzle: round.puzzle };
    }
  }
  showRace(context, stage, startSession(spellbound, round, context.signal));
}
