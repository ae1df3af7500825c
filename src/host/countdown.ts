import { every } from '../ui/clock.ts';
import { h } from '../ui/dom.ts';
import { feedback } from '../ui/feedback.ts';
import { pop } from '../ui/motion.ts';
import './countdown.css';

/** A stone that counts the seconds to a room's start. It stays on 1 until the server says go. */
export function countdown(now: () => number, until: number, signal: AbortSignal): HTMLElement {
  const el = h('p', { class: 'stone countdown', 'data-state': 'set', role: 'timer' });
  function tick(): void {
    const left = String(Math.max(1, Math.ceil((until - now()) / 1000)));
    if (left === el.textContent) return;
    el.textContent = left;
    pop(el);
    feedback('middle');
  }
  tick();
  every(100, tick, signal);
  return el;
}
