import { brand } from 'virtual:brand';
import { href } from '../../../core/address.ts';
import { isDay } from '../../../core/calendar.ts';
import { isOver } from '../../../core/round.ts';
import { button, iconButton, linkButton } from '../../../ui/button.ts';
import { today } from '../../../ui/clock.ts';
import { deadEnd } from '../../../ui/dead-end.ts';
import { h, withVars, type Child } from '../../../ui/dom.ts';
import { CLOSE } from '../../../ui/icons.ts';
import { announce } from '../../../ui/messages.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import type { WordRound } from '../rules/game.ts';
import { friendRounds, wordRounds } from '../saved.ts';
import { gameAddress, gameTitle } from './address.ts';
import copy from './copy/review.json';
import { reviewOf } from './reviewing.ts';
import { thinking } from './view/note.ts';
import { showReview } from './view/page.ts';

const BANDS: Record<string, string> = { practice: '--band-practice', custom: '--band-friend' };

async function roundAt([mode = '', key = '']: string[]): Promise<WordRound | undefined> {
  if (!key || (mode === 'daily' && (!isDay(key) || key > today()))) return undefined;
  const atHand = wordRounds.peek(mode, key);
  const round = isOver(atHand) ? atHand : await wordRounds.read(mode, key);
  return round ?? (mode === 'custom' ? (await friendRounds(key))[0] : undefined);
}

function whyNot({ status, score, puzzle }: WordRound): string | undefined {
  if (status === 'playing') return copy.unfinished;
  if (score === 0) return copy.noGuesses;
  return puzzle.answer.length === brand.wordLength ? undefined : copy.otherLength;
}

export default async function reviewScreen(context: ScreenContext): Promise<void> {
  const { root, signal, path, cameFrom, setHeading, setBand, setActions, reopen } = context;
  setHeading(copy.title);
  const round = await roundAt(path);
  if (signal.aborted) return;
  if (!round) return root.append(deadEnd(copy.noGame));
  const address = gameAddress(round);
  const back = (): Child => address !== href() && linkButton(copy.back, address);
  setHeading(copy.title, gameTitle(round));
  setBand(BANDS[round.mode] ?? '--band-today');
  const refusal = whyNot(round);
  if (refusal) return root.append(deadEnd(refusal, back()));

  setActions(iconButton(copy.back, CLOSE, cameFrom ?? address));
  const page = withVars(h('div', { class: 'page review' }, thinking()), {
    length: brand.wordLength,
  });
  root.append(page);
  reviewOf(round, signal).then(
    async (reviewed) => {
      await showReview(page, round, reviewed);
      if (!signal.aborted) announce(copy.ready);
    },
    () => {
      const retry = button(copy.retry, reopen);
      if (!signal.aborted) root.replaceChildren(deadEnd(copy.failed, retry));
    },
  );
}
