import { createTransport } from 'nodemailer';
import { brand } from 'virtual:brand';
import type { Settings } from './settings.ts';

const TIMEOUT_MS = 10_000;
const CHECK_EVERY_MS = 60_000;

/** Plain text only, so that players' names stay text. */
export interface Mail {
  to: string;
  subject: string;
  text: string;
  headers?: Record<string, string>;
}

export interface Mailer {
  kind: 'smtp' | 'console';
  send(mail: Mail): Promise<void>;
  isAnswering(): Promise<boolean>;
}

export function createMailer(
  { SMTP_URL, MAIL_FROM }: Settings,
  siteUrl: string,
  print: (text: string) => void,
): Mailer {
  if (!SMTP_URL) {
    return {
      kind: 'console',
      send: async ({ to, subject, text }) => print(`\nMail to ${to}: ${subject}\n\n${text}\n`),
      isAnswering: async () => true,
    };
  }
  const transport = createTransport({
    url: SMTP_URL,
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
  });
  const from = { name: brand.name, address: MAIL_FROM ?? `no-reply@${new URL(siteUrl).hostname}` };
  let checked: { at: number; isAnswering: Promise<boolean> } | undefined;
  return {
    kind: 'smtp',
    send: async ({ to, ...mail }) =>
      void (await transport.sendMail({ ...mail, from, to: { name: '', address: to } })),
    isAnswering() {
      if (!checked || Date.now() - checked.at > CHECK_EVERY_MS)
        checked = { at: Date.now(), isAnswering: transport.verify().catch(() => false) };
      return checked.isAnswering;
    },
  };
}
