import type { AccountDetails, AccountPage } from '../../core/online.ts';
import { refreshAccount, turnOnSync } from '../../online/account.ts';
import { explain } from '../../online/api.ts';
import { signedIn } from '../../online/signed-in.ts';
import { button } from '../../ui/button.ts';
import { card } from '../../ui/controls.ts';
import { h, setChildren, type Child } from '../../ui/dom.ts';
import { notify } from '../../ui/notices.ts';
import type { Screen } from '../../ui/screen.ts';
import { attempting, type Redraw } from './actions.ts';
import copy from './copy/online-account.json';
import { devicesCard } from './devices.ts';
import { emailForm } from './email.ts';
import { leavingCard } from './leaving.ts';
import { codeForm, linkOffer } from './link.ts';
import { usePasskeyButton } from './passkeys.ts';
import { providerButton, recoveryCard } from './recovery.ts';
import { statusLine } from './status.ts';
import './account.css';

interface View {
  page: AccountPage;
  /** The code in the address of a scanned QR code. */
  scanned: string;
  redraw: Redraw;
  signal: AbortSignal;
}

const turnOnButton = (redraw: Redraw): HTMLElement =>
  button(
    copy.turnOn,
    attempting(() => turnOnSync().then(redraw)),
    'primary',
  );

function signedOutCards({ page, scanned, redraw, signal }: View): Child[] {
  const cards = [
    card(copy.sync, statusLine(signal), turnOnButton(redraw)),
    card(
      copy.haveAccount,
      codeForm(scanned, redraw),
      h('hr', {}),
      usePasskeyButton(page.passkeyHost, redraw),
      page.provider && providerButton(copy.useProvider, page.provider),
      emailForm(redraw),
    ),
  ];
  return scanned ? cards.reverse() : cards;
}

function signedInCards(account: AccountDetails, { page, scanned, redraw, signal }: View): Child[] {
  const { syncs } = signedIn.peek()!;
  // Someone who tapped Turn on sync on both devices still has to join the two.
  const join =
    !account.isRecoverable &&
    h(
      'details',
      { open: Boolean(scanned) || !syncs },
      h('summary', {}, copy.joinAccount),
      h(
        'div',
        { class: 'stack' },
        codeForm(scanned, redraw),
        usePasskeyButton(page.passkeyHost, redraw),
      ),
    );
  const action = syncs ? linkOffer(account, redraw, signal) : turnOnButton(redraw);
  return [
    card(copy.sync, statusLine(signal), action, join),
    recoveryCard(account, page, redraw),
    devicesCard(account.sessions, redraw),
    leavingCard(account, redraw),
  ];
}

const unreachableCards = (reason: string, redraw: Redraw): Child[] => [
  card(copy.sync, h('p', { role: 'alert' }, reason), button(copy.retry, redraw, 'primary')),
  signedIn.peek() && leavingCard(undefined, redraw),
];

/** The provider sends the player back with the outcome in the query. */
async function finishProviderSignIn(): Promise<void> {
  const query = new URLSearchParams(location.search);
  if (!query.has('signed-in') && !query.has('failed')) return;
  history.replaceState(null, '', location.pathname + location.hash);
  if (query.has('failed')) notify(copy.providerFailed);
  else await attempting(turnOnSync)();
}

const screen: Screen = async ({ root, signal, path, setHeading }) => {
  const cards = h('div', { class: 'page account' });
  let scanned = (path[0] === 'link' && path[1]) || '';
  let drawn = new AbortController();

  async function redraw(): Promise<void> {
    const page = await refreshAccount().catch((error: unknown) => explain(error));
    drawn.abort();
    if (signal.aborted) return;
    drawn = new AbortController();
    if (typeof page === 'string') return setChildren(cards, unreachableCards(page, redraw));
    const hadFocus = cards.contains(document.activeElement);
    const view = { page, scanned, redraw, signal: drawn.signal };
    const account = signedIn.peek() && page.account;
    setChildren(cards, account ? signedInCards(account, view) : signedOutCards(view));
    scanned = '';
    if (hadFocus) cards.querySelector('button')!.focus({ preventScroll: true });
  }

  setHeading(copy.title, copy.detail);
  signal.addEventListener('abort', () => drawn.abort());
  root.append(cards);
  await finishProviderSignIn();
  await redraw();
};

export default screen;
