import { href } from '../../core/address.ts';
import { signOut } from '../../online/account.ts';
import type { OnlineSettings } from '../../online/in-settings.ts';
import { signedIn } from '../../online/signed-in.ts';
import { eraseAll } from '../../store/exchange.ts';
import { store } from '../../store/index.ts';
import { linkButton } from '../../ui/button.ts';
import { card } from '../../ui/controls.ts';
import copy from './copy/online-account.json';
import { statusLine } from './status.ts';

/** Erasing signs out too, or the next sync would bring everything back. */
export const onlineSettings = (signal: AbortSignal): OnlineSettings => ({
  card: card(copy.title, statusLine(signal), linkButton(copy.open, href('account'), 'primary')),
  dataHelp: copy.dataHelp,
  eraseText: (usual) => (signedIn.peek() ? `${usual} ${copy.eraseSignsOut}` : usual),
  erase: () => (signedIn.peek() ? signOut('clear') : eraseAll(store)),
});
