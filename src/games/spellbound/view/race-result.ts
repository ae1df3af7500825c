import { brand } from 'virtual:brand';
import { addressOf } from '../../../core/catalog-entry.ts';
import { cleanName, NAME_LIMIT } from '../../../core/names.ts';
import { clearFinished } from '../../../host/practice.ts';
import { anotherButton, shelfResult } from '../../../host/shelf-result.ts';
import { settings } from '../../../store/settings.ts';
import { buttons, linkButton } from '../../../ui/button.ts';
import { field, figures } from '../../../ui/controls.ts';
import { h } from '../../../ui/dom.ts';
import { plural } from '../../../ui/format.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import { shareButtons, siteAddress } from '../../../ui/share.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/spellbound.json';
import entry from '../entry.ts';
import type { Play } from '../game.ts';
import { encodeChallenge } from '../rules/challenge.ts';
import { answersAmong, rivalWords, rules, runOf, totalScore } from '../rules/game.ts';
import { rivalName, verdictOf } from './matches.ts';
import { createRosette } from './rosette.ts';
import { allAnswers, wordGroup } from './word-lists.ts';

/** Leads from a friend's link to a race of the player's own. */
export function newRaceLink(): HTMLElement {
  const link = linkButton(copy.newRace, addressOf(entry, 'friend'));
  link.onclick = () => clearFinished(rules, 'friend');
  return link;
}

function challengeCard({ state, round }: Play): HTMLElement {
  const { letters, seconds = 0 } = state.puzzle;
  const name = h('input', {
    value: settings.get().name,
    maxlength: NAME_LIMIT,
    autocomplete: 'nickname',
  });
  function invitation(): string {
    const from = cleanName(name.value, brand.language.code);
    if (from && !settings.get().name) settings.change({ name: from });
    const code = encodeChallenge({
      letters,
      seconds,
      rival: { name: from, finds: runOf(state) },
    });
    const text = fill(copy.invitation, { n: round.score, title: entry.title });
    return `${text}\n${siteAddress(addressOf(entry, 'friend', code))}`;
  }
  return h(
    'div',
    { class: 'card spell-challenge' },
    h('h3', {}, round.mode === 'challenge' ? copy.sendBack : copy.challengeTitle),
    field(copy.yourName, name, copy.linkNote),
    buttons(shareButtons(invitation)),
  );
}

export function raceResult(context: ScreenContext, play: Play, fresh: boolean): HTMLElement {
  const { puzzle, finds } = play.state;
  const { mode } = play.round;
  const name = rivalName(mode, puzzle.rival);
  const [mine, theirs] = [answersAmong(finds, puzzle), rivalWords(puzzle)];
  const [score, against] = [totalScore(mine), totalScore(theirs)];
  const rosette = createRosette();
  rosette.lay(score / totalScore(puzzle.answers), fresh);
  const mayChallenge = mode !== 'bot' && score > 0;
  const alone = score > 0 ? plural(copy.runOver, score) : copy.noRun;
  const again =
    mode === 'challenge'
      ? newRaceLink()
      : anotherButton(play, copy.newRace, mayChallenge ? '' : 'primary');
  const onlyTheirs = theirs.filter((word) => !mine.includes(word));
  return shelfResult(context, play, {
    picture: rosette.el,
    headline: name ? verdictOf(score, against, name) : alone,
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
