import * as v from 'valibot';
import { MAIL_CODE_MINUTES } from '../../core/online.ts';
import { fill } from '../../ui/text.ts';
import { digestOf, tidyCode } from '../codes.ts';
import copy from '../copy/online-mail.json';
import { refuse, route, type Caller, type Route } from '../http/route.ts';
import { refusing, signedIn, type AccountTools } from './sign-in.ts';

const email = v.pipe(
  v.string(),
  v.trim(),
  v.toLowerCase(),
  v.maxLength(254),
  v.rfcEmail('is not an email address'),
  v.check((address) => !address.endsWith('.invalid'), 'is not an email address'),
);

/** An emailed code signs in to the address's account, or gives a new address to the caller's. */
export function emailRoutes(tools: AccountTools): Route[] {
  const { db, auth, mail, log } = tools;
  const { api } = auth.library;
  const countMail = tools.limiter({ calls: 6, seconds: 3600 });

  /** A guest may turn out to have an account already. Anyone else has to sign out to change accounts. */
  async function isAdding(caller: Caller | undefined, address: string): Promise<boolean> {
    if (!caller || caller.isRecoverable) return Boolean(caller);
    return (await db.sql`select 1 from "user" where email = ${address}`).length === 0;
  }

  return [
    route({
      method: 'POST',
      path: '/account/email/code',
      summary: 'Send a code to an email address',
      who: 'anyone',
      rate: { calls: 120, seconds: 3600, byAddress: true },
      input: v.object({ email }),
      async handle({ caller, input: { email }, request }) {
        await countMail(digestOf(email));
        const { headers } = request;
        const code = await auth.codeMadeBy(async () =>
          ((await isAdding(caller, email))
            ? api.requestEmailChangeEmailOTP({ body: { newEmail: email }, headers })
            : api.sendVerificationOTP({ body: { email, type: 'sign-in' }, headers })
          ).catch(refusing('badEmail', 'email: cannot be used, or is the account’s already.')),
        );
        // Only the address's owner learns that it has an account.
        const values = { code: code ?? '', minutes: MAIL_CODE_MINUTES };
        const [subject, text] = code
          ? [copy.codeSubject, copy.codeText]
          : [copy.takenSubject, copy.takenText];
        await mail
          .send({ to: email, subject: fill(subject, values), text: fill(text, values) })
          .catch((err) => {
            log.error({ err }, 'mail failed');
            refuse(424, 'noMail', 'The mail could not be sent. Check the address, or try later.');
          });
      },
    }),
    route({
      method: 'POST',
      path: '/account/email',
      summary: 'Sign in, or add the address, with the emailed code. Three wrong tries spend it.',
      who: 'anyone',
      rate: { calls: 240, seconds: 3600, byAddress: true },
      input: v.object({ email, code: v.pipe(v.string(), v.maxLength(40)) }),
      async handle({ caller, input: { email, code }, request: { headers } }) {
        const otp = tidyCode(code);
        const verified = (await isAdding(caller, email))
          ? api.changeEmailEmailOTP({
              body: { newEmail: email, otp },
              headers,
              returnHeaders: true,
            })
          : api.signInEmailOTP({ body: { email, otp }, headers, returnHeaders: true });
        const wrong = refusing('wrongCode', 'The code is wrong, used or expired.');
        return signedIn(tools, caller, await verified.catch(wrong));
      },
    }),
  ];
}
