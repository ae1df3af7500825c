import type { Day } from '../core/calendar.ts';

/** Everything a command takes from its surroundings. */
export interface Context {
  dir: string;
  today: Day;
  env: Record<string, string | undefined>;
  print(text: string): void;
}

export const isUnderCi = ({ env }: Context): boolean => !/^(|0|false)$/i.test(env.CI ?? '');
