import { signInBy, turnOnSync } from '../../online/account.ts';
import { explain } from '../../online/api.ts';
import { signedIn } from '../../online/signed-in.ts';
import { say, warn } from '../../ui/messages.ts';
import copy from './copy/online-account.json';

const { wrongCode, wrongPasskey, invalid, badEmail, noMail, noProvider } = copy;
const WORDS = { wrongCode, wrongPasskey, invalid, badEmail, noMail, noProvider };

/** Asks the server afresh and draws the screen again. */
export type Redraw = () => Promise<void>;

/** An action whose failure is put into words, in `line` if there is one. */
export const attempting =
  (work: () => Promise<unknown>, line?: HTMLElement) => (): Promise<unknown> => {
    line?.replaceChildren();
    return work().catch((error: unknown) => {
      const text = explain(error, WORDS);
      if (line) line.textContent = text;
      else warn(text);
    });
  };

/** Coming into an account merges the device with it. Adding to one's own account changes nothing. */
export async function signIn(
  path: string,
  body: unknown,
  redraw: Redraw,
  ifSame = copy.signedIn,
): Promise<void> {
  const before = signedIn.peek()?.id;
  if ((await signInBy(path, body)).id === before) say(ifSame);
  else if (await turnOnSync()) say(copy.signedIn);
  await redraw();
}
