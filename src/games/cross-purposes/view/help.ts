import { ruleList } from '../../../host/frame.ts';
import { soft } from '../../../ui/controls.ts';
import { h, type Child } from '../../../ui/dom.ts';
import { fill } from '../../../ui/text.ts';
import devices from '../copy/cross-purposes-devices.json';
import copy from '../copy/cross-purposes.json';
import { DEVICES, type Device } from '../rules/clue.ts';
import { EXAMPLES } from '../rules/examples.ts';
import { COST, LEAST_SCORE, TOP_SCORE, TRIES } from '../rules/game.ts';
import { explanation, workingPicture } from './working.ts';

export const lesson = (device: Device): Child => [
  h('p', {}, devices[`${device}Lesson`]),
  explanation(EXAMPLES[device]),
  workingPicture(EXAMPLES[device]),
];

export const help = (): Child => [
  ruleList(
    copy.helpHalves,
    copy.helpSurface,
    copy.helpShort,
    fill(copy.helpScore, { ...COST, top: TOP_SCORE, tries: TRIES, least: LEAST_SCORE }),
  ),
  h('h3', {}, copy.helpDevices),
  h(
    'div',
    {},
    DEVICES.map((device, index) =>
      h(
        'details',
        { class: 'cryptic-lesson', open: index === 0 },
        h('summary', {}, devices[device]),
        h('div', { class: 'stack' }, lesson(device)),
      ),
    ),
  ),
  soft(copy.credit),
];
