import { resolve } from 'node:path';
import * as v from 'valibot';
import { InputError } from '../maker/game-folder.ts';

export type Env = Record<string, string | undefined>;

const LOOPBACK = ['127.0.0.1', 'localhost', '::1'];

export const wholeSetting = (least: number, most: number): v.GenericSchema<string, number> => {
  const message = `must be a number from ${least} to ${most}`;
  return v.pipe(
    v.string(),
    v.digits(message),
    v.transform(Number),
    v.minValue(least, message),
    v.maxValue(most, message),
  );
};

export const urlSetting = (...schemes: string[]): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.check(
      (text) => URL.canParse(text) && schemes.includes(new URL(text).protocol.slice(0, -1)),
      `must be an address that starts with ${schemes.map((name) => `${name}://`).join(' or ')}`,
    ),
  );

/** Reads settings by a schema. A fault names the setting and never its value, which may be secret. */
export function readEnv<T>(schema: v.GenericSchema<unknown, T>, env: Env): T {
  const given = Object.fromEntries(Object.entries(env).filter(([, value]) => value));
  const read = v.safeParse(schema, given);
  if (read.success) return read.output;
  const [issue] = read.issues;
  throw new InputError(`${[v.getDotPath(issue), issue.message].join(' ').trim()}.`);
}

const schema = v.pipe(
  v.object({
    PORT: v.optional(wholeSetting(0, 65_535)),
    HOST: v.optional(v.string(), '127.0.0.1'),
    PUBLIC_URL: v.optional(urlSetting('https', 'http')),
    DATA_DIR: v.optional(v.string(), '.data'),
    DATABASE_URL: v.optional(urlSetting('postgres', 'postgresql')),
    SMTP_URL: v.optional(urlSetting('smtp', 'smtps')),
    MAIL_FROM: v.optional(v.pipe(v.string(), v.rfcEmail('must be an email address'))),
    PROXIES: v.optional(wholeSetting(0, 9), '0'),
    RATE_FACTOR: v.optional(wholeSetting(1, 1_000_000), '1'),
    LOG_LEVEL: v.optional(
      v.picklist(['debug', 'info', 'error', 'silent'], 'must be debug, info, error or silent'),
      'info',
    ),
    OAUTH_NAME: v.optional(v.string(), 'OpenID'),
    OAUTH_DISCOVERY_URL: v.optional(urlSetting('https', 'http')),
    OAUTH_CLIENT_ID: v.optional(v.string()),
    OAUTH_CLIENT_SECRET: v.optional(v.string()),
  }),
  v.check(
    (given) => !given.OAUTH_DISCOVERY_URL === !given.OAUTH_CLIENT_ID,
    'OAUTH_DISCOVERY_URL and OAUTH_CLIENT_ID go together: set both or neither',
  ),
);

export type Settings = v.InferOutput<typeof schema>;

export function readSettings(env: Env, dir: string): Settings {
  const settings = readEnv(schema, env);
  return { ...settings, DATA_DIR: resolve(dir, settings.DATA_DIR) };
}

/** Only this computer can reach it, so it is a maker's preview and promises players nothing. */
export const isPreview = ({ HOST, PUBLIC_URL }: Settings): boolean =>
  !PUBLIC_URL && LOOPBACK.includes(HOST);
