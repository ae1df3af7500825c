import * as v from 'valibot';

// The MediaWiki Action API, as both the page and the server ask it.

const PATIENCE_MS = 15_000;

export type Trouble = 'missing' | 'busy' | 'slow' | 'unreachable' | 'strange';

export class WikiError extends Error {
  readonly trouble: Trouble;

  constructor(trouble: Trouble) {
    super(trouble);
    this.trouble = trouble;
  }
}

const TROUBLES = new Map<unknown, Trouble>([
  ['missingtitle', 'missing'],
  ['invalidtitle', 'missing'],
  ['ratelimited', 'busy'],
  [429, 'busy'],
  [503, 'busy'],
]);

export type Ask = <T>(
  shape: v.GenericSchema<unknown, T>,
  params: Record<string, string>,
) => Promise<T>;

/** Gives the function that asks one wiki, with redirects followed. It throws a `WikiError`. */
export const wikiAt =
  (api: string, init: RequestInit): Ask =>
  async (shape, params) => {
    const query = { ...params, redirects: '1', format: 'json', formatversion: '2', origin: '*' };
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const fail = (trouble: Trouble) => (): never => {
      throw new WikiError(signal.aborted ? 'slow' : trouble);
    };
    const url = `${api}?${new URLSearchParams(query)}`;
    const response = await fetch(url, { ...init, credentials: 'omit', signal }).catch(
      fail('unreachable'),
    );
    if (!response.ok) throw new WikiError(TROUBLES.get(response.status) ?? 'strange');
    const body = await response.json().catch(fail('strange'));
    const parsed = v.safeParse(shape, body);
    if (parsed.success) return parsed.output;
    throw new WikiError(TROUBLES.get(body?.error?.code) ?? 'strange');
  };

/** A page that exists has an id. */
export const pageShape = v.object({
  title: v.string(),
  ns: v.optional(v.number()),
  pageid: v.optional(v.number()),
  description: v.optional(v.string()),
});
export type Page = v.InferOutput<typeof pageShape>;

export function articleIn([page]: Page[] = []): Page {
  if (page?.pageid && page.ns === 0) return page;
  throw new WikiError('missing');
}
