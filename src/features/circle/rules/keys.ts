import { withoutTilde } from './chat/names.ts';
import type { Circle, Score, Slot } from './circle.ts';

// What makes two results, or two names, the same.

export const slotKey = ({ player, game, day }: Slot): string => `${day}\n${game}\n${player}`;

/** Hard mode is left out: a recap omits it from the very result whose share text has it. */
export const scoreKey = ({ value, outOf, tags = [] }: Score): string =>
  tags.reduce((key, tag) => (tag === 'hard' ? key : `${key},${tag}`), `${value},${outOf}`);

export const isHard = ({ tags }: Score): boolean => tags?.includes('hard') ?? false;

export function nameResolver({ aliases }: Circle): (chatName: string) => string | null {
  const shown = new Map(aliases.map(({ from, to }) => [from, to]));
  // Until they are separated, "~ Sam" is the Sam whose number has since been saved.
  return (chatName) => {
    const name = shown.has(chatName) ? chatName : withoutTilde(chatName);
    return shown.has(name) ? shown.get(name)! : name;
  };
}

/** The same for every name of one player. */
export function slotKeyIn(circle: Circle): (slot: Slot) => string {
  const shownAs = nameResolver(circle);
  return ({ player, game, day }) => slotKey({ player: shownAs(player) ?? player, game, day });
}

export const pairKey = (one: string, other: string): string => [one, other].sort().join('\n');
