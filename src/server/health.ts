import { jsonResponse } from './http/api.ts';
import { route, type Route } from './http/route.ts';
import type { Part, Services } from './part.ts';

export const healthRoute = ({ db, mail }: Services, parts: Part[]): Route =>
  route({
    method: 'GET',
    path: '/health',
    summary: 'What is configured and answering. The status is 503 while the database is not.',
    who: 'anyone',
    isCrossSite: true,
    async handle() {
      const [ok, mailAnswers] = await Promise.all([
        db.sql`select 1`.then(Boolean, () => false),
        mail.isAnswering(),
      ]);
      const health = {
        ok,
        database: { kind: db.kind, answering: ok },
        mail: { kind: mail.kind, answering: mailAnswers },
        ...Object.assign({}, ...parts.map((part) => part.health?.())),
      };
      return jsonResponse(JSON.stringify(health), ok ? 200 : 503);
    },
  });
