import { unsentResults } from './unsent-results.ts';

// For the start of a visit, which fetches the sender only if there is something to send.

unsentResults
  .read()
  .then(async ({ length }) => length > 0 && (await import('./pack-outbox.ts')).flush())
  .catch(() => {});
