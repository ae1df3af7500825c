import { brand } from 'virtual:brand';
import { href } from '../../../core/address.ts';
import { scoreText } from '../../../core/catalog-entry.ts';
import { finishLeaving } from '../../../online/account.ts';
import { api, ApiError } from '../../../online/api.ts';
import { buttons, linkButton } from '../../../ui/button.ts';
import { card, soft } from '../../../ui/controls.ts';
import { h } from '../../../ui/dom.ts';
import { formatDay, formatNumber } from '../../../ui/format.ts';
import { notify } from '../../../ui/notices.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import { fill } from '../../../ui/text.ts';
import { entry } from '../saved.ts';
import { dateLabel } from '../view/labels.ts';
import { appendResult } from '../view/result.ts';
import { sharedResult } from '../view/share-text.ts';
import copy from './copy/online-boards.json';
import { showFailure } from './failure.ts';
import { finishedRound, showMarkedPlay } from './marked-play.ts';
import { readStandings, standingsCards, timeText } from './ranked-standings.ts';
import type { RankedGame, RankedPage } from './rules/answers.ts';

/** The request's own delay would otherwise make midnight read as 23:59 or 00:01. */
const MINUTE = 60_000;

const readPage = (): Promise<RankedPage> => api('GET', '/ranked');

function appendRankedResult(
  context: ScreenContext,
  play: HTMLElement,
  { game, fresh, endsAt }: { game: RankedGame; fresh: boolean; endsAt: number },
): void {
  const round = finishedRound(game, { mode: 'ranked', key: game.day });
  const time = game.status === 'won' && timeText(game.seconds!);
  const score = [scoreText(entry, round), time].filter(Boolean).join(' · ');
  const day = formatDay(game.day, { day: 'numeric', month: 'short' });
  const place = h('b');
  const next = new Date(Math.round(endsAt / MINUTE) * MINUTE).toLocaleTimeString(
    brand.language.code,
    { timeStyle: 'short' },
  );
  void readStandings().then(
    ({ rows, players }) => {
      const own = rows.find(({ isMe }) => isMe);
      const values = own && { rank: formatNumber(own.rank), players: formatNumber(players) };
      if (values) place.append(fill(copy.place, values));
    },
    () => {},
  );
  void appendResult(play, round, {
    context,
    fresh,
    own: {
      line: h('p', { class: 'streak' }, place, time && [' · ', time]),
      share: () => ({ ...sharedResult(round), line: fill(copy.share, { day, score }) }),
      details: [
        buttons(linkButton(copy.standings, href('ranked', 'standings'))),
        h('p', { class: 'next-puzzle' }, fill(copy.nextAt, { time: next })),
      ],
    },
  });
}

function showGame(context: ScreenContext, { game, endsIn }: RankedPage): void {
  const { day } = game;
  const endsAt = Date.now() + endsIn;
  function moveOn(): void {
    if (context.signal.aborted) return;
    notify(copy.otherDay);
    context.reopen();
  }
  context.setHeading(copy.ranked, dateLabel(day));
  showMarkedPlay(context, {
    game,
    notes: [copy.rankedNote],
    refusals: { otherDay: copy.otherDay },
    send: (body) =>
      api<RankedGame>('POST', '/ranked/guess', { ...body, day }).catch((error: ApiError) => {
        if (error.code === 'otherDay') moveOn();
        throw error;
      }),
    async read() {
      const latest = (await readPage()).game;
      if (latest.day !== day) moveOn();
      return latest.day === day ? latest : game;
    },
    onOver: (play, game, fresh) => appendRankedResult(context, play, { game, fresh, endsAt }),
  });
}

/** Today's table, below the way in for whoever cannot play yet. */
async function showStandings(context: ScreenContext, needsAccount: boolean): Promise<void> {
  const standings = await readStandings();
  if (context.signal.aborted) return;
  context.setHeading(copy.ranked, dateLabel(standings.day));
  const hasPlayed = standings.rows.some(({ isMe }) => isMe);
  context.root.append(
    h(
      'div',
      { class: 'page' },
      !hasPlayed &&
        card(
          copy.playRanked,
          h('p', {}, copy.rankedText),
          needsAccount
            ? [soft(copy.needsAccount), linkButton(copy.setUp, href('account'), 'primary')]
            : linkButton(copy.playRanked, href('ranked'), 'primary'),
        ),
      standingsCards(standings, context.reopen),
    ),
  );
}

/** `#/ranked` and `#/ranked/standings`. */
export default async function rankedScreen(context: ScreenContext): Promise<void> {
  context.setHeading(copy.ranked);
  try {
    await finishLeaving();
    if (context.path[0] === 'standings') return await showStandings(context, false);
    const page = await readPage().catch((error: ApiError) => {
      if (!['guest', 'signedOut'].includes(error.code)) throw error;
    });
    if (!page) await showStandings(context, true);
    else if (!context.signal.aborted) showGame(context, page);
  } catch (error) {
    showFailure(context, error);
  }
}
