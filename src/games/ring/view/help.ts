import { ruleList } from '../../../host/frame.ts';
import { soft } from '../../../ui/controls.ts';
import type { Child } from '../../../ui/dom.ts';
import copy from '../copy/ring.json';

export const help = (): Child => [
  ruleList(
    copy.helpBoards,
    copy.helpTurn,
    copy.helpClues,
    copy.helpMetas,
    copy.helpGuess,
    copy.helpSuspect,
    copy.helpTime,
    copy.helpKeys,
  ),
  soft(copy.credit),
];
