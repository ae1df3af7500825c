import * as v from 'valibot';
import { readEnv, urlSetting, wholeSetting, type Env } from '../settings.ts';

const schema = v.pipe(
  v.object({
    INKLING_URL: v.optional(urlSetting('https', 'http')),
    INKLING_MODEL: v.optional(v.pipe(v.string(), v.maxLength(60, 'must be 60 characters or fewer'))),
    INKLING_KEY: v.optional(v.string()),
    INKLING_TIMEOUT_MS: v.optional(wholeSetting(100, 25_000), '8000'),
    INKLING_PLAYER_CALLS: v.optional(wholeSetting(1, 1_000_000), '10'),
    INKLING_DAILY_CALLS: v.optional(wholeSetting(1, 1_000_000), '2000'),
  }),
  v.check(
    (given) => !given.INKLING_URL === !given.INKLING_MODEL,
    'INKLING_URL and INKLING_MODEL go together: set both or neither',
  ),
);

export type InklingSettings = v.InferOutput<typeof schema>;

export const readInklingSettings = (env: Env): InklingSettings => readEnv(schema, env);
