import { choice } from '../../../ui/controls.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/ring.json';
import { TIMERS } from '../rules/state.ts';

type Timer = (typeof TIMERS)[number];

export function timerChoice(chosen: Timer, onChange: (every: Timer) => void): HTMLElement {
  const labels = TIMERS.map((n) => [n, n ? fill(copy.timerEvery, { n }) : copy.timerOff]);
  return choice(copy.timer, Object.fromEntries(labels), `${chosen}`, (value) =>
    onChange(Number(value) as Timer),
  );
}
