import { html } from 'hono/html';
import { brand } from 'virtual:brand';
import { fill } from '../../ui/text.ts';
import { route, type Route } from '../http/route.ts';
import type { Services } from '../part.ts';
import copy from './copy/online-circle-mail.json';

const HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'content-security-policy':
    "default-src 'none'; style-src 'unsafe-inline'; form-action 'self'; frame-ancestors 'none'",
  'cache-control': 'no-store',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
};

/** The tag escapes whatever is put into it. */
function page(siteUrl: string, text: string, { status = 200, asks = false } = {}): Response {
  const body = html`<!doctype html>
    <html lang="${brand.language.code}">
      <meta name="viewport" content="width=device-width" />
      <title>${copy.pageTitle}</title>
      <style>
        :root {
          color-scheme: light dark;
          font: 1.0625rem/1.5 system-ui;
        }
        main {
          max-width: 30rem;
          margin: 15vh auto;
          padding: 0 1rem;
          overflow-wrap: anywhere;
        }
        button {
          padding: 0.6em 1.2em;
          font: inherit;
        }
      </style>
      <main>
        <h1>${copy.pageTitle}</h1>
        <p>${text}</p>
        ${asks ? html`<form method="post"><button>${copy.unsubscribe}</button></form>` : ''}
        <p><a href="${siteUrl}">${copy.openGame}</a></p>
      </main>
    </html>`;
  return new Response(String(body), { status, headers: HEADERS });
}

/** Mail programs and scanners follow links, so only a POST unsubscribes, as RFC 8058 has it. */
export function unsubscribeRoutes({ db, siteUrl }: Services): Route[] {
  const common = { path: '/unsubscribe/:token', who: 'anyone', isCrossSite: true } as const;
  const answer = ([row]: { circle: string }[], text: string, asks: boolean): Response =>
    row ? page(siteUrl, fill(text, row), { asks }) : page(siteUrl, copy.unknown, { status: 404 });
  return [
    route({
      ...common,
      method: 'GET',
      summary: 'A page that asks whether to stop a circle’s bulletin',
      async handle({ params: { token } }) {
        const rows = await db.sql<{ circle: string }>`
          select record #>> '{settings,name}' as circle
          from circle_bulletin join circle on id = circle where token = ${token}`;
        return answer(rows, copy.confirm, true);
      },
    }),
    route({
      ...common,
      method: 'POST',
      summary: 'Stop a circle’s bulletin, by the token in the mail',
      async handle({ params: { token } }) {
        const rows = await db.sql<{ circle: string }>`
          delete from circle_bulletin using circle where id = circle and token = ${token}
          returning record #>> '{settings,name}' as circle`;
        return answer(rows, copy.stopped, false);
      },
    }),
  ];
}
