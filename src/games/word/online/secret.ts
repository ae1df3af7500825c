import { brand } from 'virtual:brand';
import { href } from '../../../core/address.ts';
import { nameForm } from '../../../host/name-form.ts';
import { ensureNamed, finishLeaving, refreshAccount } from '../../../online/account.ts';
import { api, ApiError, explain } from '../../../online/api.ts';
import { linkButton } from '../../../ui/button.ts';
import { card } from '../../../ui/controls.ts';
import { h } from '../../../ui/dom.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import { fill } from '../../../ui/text.ts';
import friendCopy from '../copy/friend.json';
import { hasDictionary, isListed, loadLists } from '../lists.ts';
import { encodeLink } from '../rules/puzzle-link.ts';
import { wordRounds } from '../saved.ts';
import { appendResult } from '../view/result.ts';
import copy from './copy/online-secrets.json';
import { showFailure } from './failure.ts';
import { finishedRound, showMarkedPlay } from './marked-play.ts';
import type { MarkedGame, SecretPage } from './rules/answers.ts';

const { notFound, full } = copy;

function askName({ root, reopen }: ScreenContext): void {
  const use = (name: string): Promise<string | undefined> =>
    ensureNamed(name).then(() => void reopen(), explain);
  const welcome = card(friendCopy.fromSomeone, h('p', {}, copy.intro), nameForm(copy.play, use));
  root.append(h('div', { class: 'page' }, welcome));
}

function showGame(context: ScreenContext, path: string, page: SecretPage): void {
  const { from, hint, game } = page;
  const anyLetters = page.anyLetters || !hasDictionary(game.length);
  if (!anyLetters) void loadLists(game.length);

  /** Its word is known now, so it joins the player's friend puzzles, in Stats and for the coach. */
  async function keep(play: HTMLElement, over: MarkedGame, fresh: boolean): Promise<void> {
    const sender = { ...(from && { from }), ...(hint && { hint }) };
    const key = encodeLink({ word: over.answer!, ...sender }, { ...brand, anyLength: true });
    const round = finishedRound(over, { mode: 'custom', key }, sender);
    if (!(await wordRounds.read('custom', key))) void wordRounds.save(round);
    const resultFooter = (): HTMLElement => linkButton(friendCopy.sendBack, href('create'));
    await appendResult(play, round, { context, fresh, resultFooter });
  }

  showMarkedPlay(context, {
    game,
    notes: [
      hint && fill(friendCopy.hint, { hint }),
      anyLetters ? `${friendCopy.anyLetters} ${copy.intro}` : copy.intro,
    ],
    refusals: { notFound, full },
    // The page has dictionaries at lengths where the server would charge a try for a slip.
    send: (body) =>
      !anyLetters && isListed(body.guess) === false
        ? Promise.reject(new ApiError('unknown'))
        : api<MarkedGame>('POST', `${path}/guess`, body),
    read: async () => (await api<SecretPage>('GET', path)).game,
    onOver: keep,
  });
}

/** `#/s/<code>`: a friend puzzle whose word stays on the server. */
export default async function secretScreen(context: ScreenContext): Promise<void> {
  // A chat app may have taken punctuation into the link.
  const code = /^[a-z\d]+/i.exec(context.path[0] ?? '')?.[0] ?? '-';
  const path = `/secrets/${code}`;
  context.setBand('--band-friend');
  context.setHeading(friendCopy.title);
  try {
    await finishLeaving();
    const [page, { account }] = await Promise.all([api<SecretPage>('GET', path), refreshAccount()]);
    if (context.signal.aborted) return;
    if (page.isMine) return location.replace(href('create', 'secret', code));
    if (page.from) context.setHeading(friendCopy.title, fill(friendCopy.from, { name: page.from }));
    if (account?.name) showGame(context, path, page);
    else askName(context);
  } catch (error) {
    showFailure(context, error, { notFound });
  }
}
