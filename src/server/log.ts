import { pino, type DestinationStream, type Logger } from 'pino';

export type Log = Logger;

/** An error's message can quote an address, a token or a clue, so only its kind and place are kept. */
const withoutMessage = (error: Error & { code?: unknown }): object => ({
  type: error?.name,
  code: error?.code,
  at: error?.stack?.match(/(?<=^ {4}at ).*:\d+:\d+\)?$/gm)?.slice(0, 6),
});

export const createLog = (level: string, destination?: DestinationStream): Log =>
  pino({ level, base: undefined, serializers: { err: withoutMessage } }, destination);
