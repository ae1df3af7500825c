import type { Clue, Device } from './clue.ts';

/** For How to play. No puzzle has any of these answers. */
export const EXAMPLES: Record<Device, Clue> = {
  anagram: { answer: 'lemon', parse: '{Squashed|anagram} {melon|as} is {sour fruit|def}' },
  hidden: { answer: 'otter', parse: '{Swimmer|def} {found in|hidden} {hot terrace|as}' },
  charade: {
    answer: 'carpet',
    parse: '{Vehicle|=car} {with|join} {tame animal|=pet} in {rug|def}',
  },
  container: {
    answer: 'beard',
    parse: '{Poet|=bard} {saves|around} {energy|=e} for {whiskers|def}',
  },
  reversal: {
    answer: 'reward',
    parse: '{Prize|def} for {artist|=drawer} {making a comeback|reverse}',
  },
  deletion: { answer: 'plane', parse: '{Jet|def} from {world|=planet} {without|less} {time|=t}' },
  double: { answer: 'light', parse: '{Easily carried|def} {lamp|def}' },
};
