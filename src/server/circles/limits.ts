import type { Rate } from '../http/route.ts';

export const LIMITS = {
  members: 100,
  circlesEach: 20,
  /** Pasted results and corrections. */
  results: 50_000,
  bytes: 8_000_000,
};

/** A class of 35 behind one address can each get the password wrong three times. */
export const DOOR_RATE: Rate = { calls: 150, seconds: 600, byAddress: true };

/** For the calls that work through a whole history, or hash a password. */
export const HEAVY_RATE: Rate = { calls: 60, seconds: 60 };
