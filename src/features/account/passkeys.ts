import {
  browserSupportsWebAuthn,
  startAuthentication,
  startRegistration,
} from '@simplewebauthn/browser';
import { api } from '../../online/api.ts';
import { button } from '../../ui/button.ts';
import { soft } from '../../ui/controls.ts';
import type { Child } from '../../ui/dom.ts';
import { say, warn } from '../../ui/messages.ts';
import { fill } from '../../ui/text.ts';
import { attempting, signIn, type Redraw } from './actions.ts';
import copy from './copy/online-account.json';

/** The browser does not say whether the player backed out or had none. */
const none = (): void => warn(copy.noPasskey);

function passkeyButton(host: string, label: string, work: () => Promise<void>): Child {
  if (location.hostname !== host) return soft(fill(copy.passkeyElsewhere, { host }));
  return browserSupportsWebAuthn() && button(label, attempting(work));
}

export const addPasskeyButton = (host: string, redraw: Redraw): Child =>
  passkeyButton(host, copy.addPasskey, async () => {
    const optionsJSON = await api<never>('POST', '/account/passkeys/options');
    const made = await startRegistration({ optionsJSON }).catch(none);
    if (!made) return;
    await api('POST', '/account/passkeys', made);
    say(copy.passkeyAdded);
    await redraw();
  });

export const usePasskeyButton = (host: string, redraw: Redraw): Child =>
  passkeyButton(host, copy.usePasskey, async () => {
    const optionsJSON = await api<never>('POST', '/account/passkey-sign-in/options');
    const signed = await startAuthentication({ optionsJSON }).catch(none);
    if (signed) await signIn('/account/passkey-sign-in', signed, redraw);
  });
