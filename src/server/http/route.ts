import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type * as v from 'valibot';
import type { Sql } from '../database/database.ts';

export interface Caller {
  id: string;
  /** Empty until they give one. */
  name: string;
  session: string;
  /** They can get back in without this device: by a passkey, an email address or a provider. */
  isRecoverable: boolean;
}

/** A guest counts as a `player`. */
export type Who = 'anyone' | 'player' | 'recoverable';

/** So many calls in so many seconds, for each account or, if there is none, each address. */
export interface Rate {
  calls: number;
  seconds: number;
  /** Counts by address even for an account, where new accounts would otherwise buy more tries. */
  byAddress?: boolean;
}

export interface Call<Input, W extends Who> {
  caller: W extends 'anyone' ? Caller | undefined : Caller;
  /** The JSON body, or for a GET the query, as its schema gave it. */
  input: Input;
  params: Record<string, string>;
  request: Request;
  /** A transaction as the caller, under row-level security. */
  asCaller<T>(work: (sql: Sql) => Promise<T>): Promise<T>;
}

export interface Route<Input = unknown, W extends Who = Who> {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** After `/api`, such as `/circles/:id`. */
  path: string;
  summary: string;
  who: W;
  input?: v.GenericSchema<unknown, Input>;
  mostBytes?: number;
  rate?: Rate;
  /** Reached from another site or a mail program, so it must not act on the caller's cookie. */
  isCrossSite?: boolean;
  /** Gives a value to send as JSON, or a whole response. */
  handle(call: Call<Input, W>): unknown;
}

export const route = <Input, W extends Who>(definition: Route<Input, W>): Route =>
  definition as Route;

/** Sent as `{ error, message }`. The page words it by `code`. */
export class Refused extends Error {
  readonly status: ContentfulStatusCode;
  readonly code: string;
  /** Sent beside them. */
  readonly details: object;

  constructor(status: ContentfulStatusCode, code: string, message: string, details = {}) {
    super(message);
    [this.status, this.code, this.details] = [status, code, details];
  }
}

export function refuse(...reason: ConstructorParameters<typeof Refused>): never {
  throw new Refused(...reason);
}

export const notFound = (what: string): never =>
  refuse(404, 'notFound', `There is no such ${what}.`);
