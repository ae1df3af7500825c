import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

/** A real SMTP receiver on loopback. `mails` holds each one parsed. */
export async function startMailbox() {
  const mails = [];
  const server = new SMTPServer({
    authOptional: true,
    disableReverseLookup: true,
    disabledCommands: ['STARTTLS'],
    closeTimeout: 100,
    onData: (stream, _, done) =>
      void simpleParser(stream).then((mail) => done(void mails.push(mail))),
  });
  server.on('error', () => {});
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const to = (address) => mails.filter((mail) => mail.to.text === address);
  return {
    url: `smtp://127.0.0.1:${server.server.address().port}`,
    mails,
    to,
    codeFor: (address) => /\b\d{6}\b/.exec(to(address).at(-1).text)[0],
    stop: () => new Promise((resolve) => server.close(resolve)),
  };
}
