import { brand } from 'virtual:brand';
import { cleanText, NAME_LIMIT } from '../../../core/names.ts';
import { gameRoute } from '../../../host/frame.ts';
import { playAnother } from '../../../host/practice.ts';
import { resultPanel } from '../../../host/result-panel.ts';
import { player } from '../../../store/player.ts';
import { field, figures } from '../../../ui/controls.ts';
import { h } from '../../../ui/dom.ts';
import { plural } from '../../../ui/format.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import { shareButtons, siteAddress } from '../../../ui/share.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/spellbound.json';
import type { Play } from '../game.ts';
import { levelOf } from '../rules/bot.ts';
import { encodeChallenge } from '../rules/challenge.ts';
import { answersAmong, rivalWords, runOf, totalScore } from '../rules/game.ts';
import { createRosette } from './rosette.ts';
import { allAnswers, wordGroup } from './word-lists.ts';

const cleanName = (name: string): string => cleanText(name, NAME_LIMIT, brand.language.code);

/** Empty when the player races alone. */
export function rivalName({ state, round }: Play): string {
  const name = state.puzzle.rival?.name;
  if (name === undefined) return '';
  const level = round.mode === 'bot' && levelOf(state.puzzle);
  return level ? copy[`${level}Name`] : cleanName(name) || copy.aFriend;
}

function challengeCard({ entry, state, round }: Play): HTMLElement {
  const { letters, seconds = 0 } = state.puzzle;
  const name = h('input', {
    value: player.get().name,
    maxlength: NAME_LIMIT,
    autocomplete: 'nickname',
  });
  function invitation(): string {
    const from = cleanName(name.value);
    if (from && !player.get().name) player.set({ ...player.get(), name: from });
    const code = encodeChallenge({
      letters,
      seconds,
      rival: { name: from, finds: runOf(state) },
    });
    const text = fill(copy.invitation, { n: round.score ?? 0, title: entry.title });
    return `${text}\n${siteAddress(gameRoute(entry, 'friend', code))}`;
  }
  return h(
    'div',
    { class: 'card spell-challenge' },
    h('h3', {}, round.mode === 'challenge' ? copy.sendBack : copy.challengeTitle),
    field(copy.yourName, name, copy.linkNote),
    h('div', { class: 'buttons' }, shareButtons(invitation)),
  );
}

export function raceResult(context: ScreenContext, play: Play, fresh: boolean): HTMLElement {
  const { puzzle, finds } = play.state;
  const { mode } = play.round;
  const name = rivalName(play);
  const [mine, theirs] = [answersAmong(finds, puzzle), rivalWords(puzzle)];
  const [score, against] = [totalScore(mine), totalScore(theirs)];
  const verdict = score === against ? copy.draw : score > against ? copy.youWin : copy.rivalWins;
  const rosette = createRosette();
  rosette.lay(score / totalScore(puzzle.answers), fresh);
  const mayChallenge = mode !== 'bot' && score > 0;
  const alone = score > 0 ? plural(copy.runOver, score) : copy.noRun;
  const again =
    mode === 'challenge'
      ? h('a', { class: 'button', href: gameRoute(play.entry, 'friend') }, copy.newRace)
      : h(
          'button',
          {
            class: mayChallenge ? 'button' : 'button primary',
            onclick: () => playAnother(context),
          },
          copy.newRace,
        );
  const onlyTheirs = theirs.filter((word) => !mine.includes(word));
  return resultPanel(context, play, {
    picture: rosette.el,
    headline: name ? fill(verdict, { name }) : alone,
    summary:
      name &&
      figures([
        { label: copy.you, value: score },
        { label: name, value: against },
      ]),
    actions: mayChallenge ? challengeCard(play) : again,
    details: [
      mayChallenge && again,
      h(
        'div',
        { class: 'card' },
        wordGroup(fill(copy.onlyRival, { name }), onlyTheirs),
        allAnswers(puzzle, mine),
      ),
    ],
  });
}
