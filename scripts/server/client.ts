export interface Answer {
  status: number;
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- Whatever JSON the route gave.
  body: any;
  text: string;
  headers: Headers;
}

/** Calls the API as one device would, keeping its cookies. */
export class Client {
  url: string;
  /** The account's id, once `guest` or the caller has set it. */
  id = '';
  cookies = new Map<string, string>();

  constructor(url: string) {
    this.url = url;
  }

  get cookie(): string {
    return [...this.cookies].map((pair) => pair.join('=')).join('; ');
  }

  /** `path` follows `/api`. */
  async call(
    method: string,
    path: string,
    body?: unknown,
    init: RequestInit = {},
  ): Promise<Answer> {
    const response = await fetch(`${this.url}api${path}`, {
      method,
      body: JSON.stringify(body),
      redirect: 'manual',
      ...init,
      headers: { 'content-type': 'application/json', cookie: this.cookie, ...init.headers },
    });
    const { status, headers } = response;
    for (const line of headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(line)!;
      if (value) this.cookies.set(name!, value);
      else this.cookies.delete(name!);
    }
    const text = await response.text();
    const isJson = text && headers.get('content-type')?.includes('json');
    return { status, headers, text, body: isJson ? JSON.parse(text) : undefined };
  }

  /** The body of a call that must succeed. */
  async ok(method: string, path: string, body?: unknown): Promise<Answer['body']> {
    const { status, text, body: answer } = await this.call(method, path, body);
    if (status !== 200) throw new Error(`${method} ${path} gave ${status}: ${text}`);
    return answer;
  }

  async guest(name?: string): Promise<this> {
    this.id = (await this.ok('POST', '/account/guest')).id;
    if (name) await this.ok('PUT', '/account/name', { name });
    return this;
  }

  /** Sends records as `[key, data]`, and gives the sync's answer. */
  sync(records: [string, unknown][] = [], cursor = '', rev = Date.now()): Promise<Answer['body']> {
    const changes = records.map(([key, data]) => ({ key, rev, data }));
    return this.ok('POST', '/sync', { account: this.id, cursor, changes });
  }
}
