import { field } from '../../../ui/controls.ts';
import { h, type Child } from '../../../ui/dom.ts';
import { select } from '../../../ui/form.ts';
import copy from '../copy/circle-players.json';
import type { Score } from '../rules/circle.ts';
import { isWordGame, type CircleGame } from '../rules/games.ts';
import { readClock, readCount } from '../rules/typed.ts';
import { fieldPair } from './forms.ts';
import { clockText, valueText } from './phrases.ts';

export interface ScoreFields {
  el: Child;
  /** The score, or what is wrong with what was typed. */
  read(): Score | string;
}

function timeFields({ range }: CircleGame, score?: Score): ScoreFields {
  const time = h('input', {
    value: score?.value ? clockText(score.value) : '',
    placeholder: '0:52',
  });
  return {
    el: field(copy.time, time),
    read() {
      const value = readClock(time.value);
      return value !== null && value >= range[0] && value <= range[1] ? { value } : copy.badTime;
    },
  };
}

function pointsFields(score?: Score): ScoreFields {
  const [points, most] = [score?.value, score?.outOf].map((value) =>
    h('input', { value: value ?? '', inputmode: 'numeric', maxlength: 4 }),
  );
  return {
    el: fieldPair(field(copy.score, points!), field(copy.outOf, most!)),
    read() {
      const [value, outOf] = [readCount(points!.value), readCount(most!.value)];
      return value !== null && outOf ? { value, outOf, tags: score?.tags } : copy.badScore;
    },
  };
}

function countFields(game: CircleGame, score?: Score): ScoreFields {
  const [least, most] = game.range;
  const values = Array.from(
    { length: most - least + 1 },
    (_, index): number | null => least + index,
  );
  if (game.canLose) values.push(null);
  const options = values.map((value): [string, string] => [String(value), valueText(game, value)]);
  const choice = select([['', copy.choose], ...options], score && String(score.value));
  const hard = h('input', { type: 'checkbox', checked: score?.tags?.includes('hard') });
  return {
    el: [
      field(copy.result, choice),
      isWordGame(game) && h('label', { class: 'tick' }, hard, copy.hardMode),
    ],
    read: () =>
      choice.value === ''
        ? copy.needsResult
        : { value: readCount(choice.value), ...(hard.checked && { tags: ['hard'] }) },
  };
}

export function scoreFields(game: CircleGame, score?: Score): ScoreFields {
  if (game.unit === 'seconds') return timeFields(game, score);
  return game.unit === 'points' ? pointsFields(score) : countFields(game, score);
}
