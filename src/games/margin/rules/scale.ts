import { roundStep } from '../../../core/round-step.ts';

/** The stretch of numbers that a question's sliders cover. */
export interface Scale {
  low: number;
  high: number;
  /** Equal distances multiply rather than add. */
  log: boolean;
}

/** Drops the noise that binary arithmetic leaves in a decimal. */
export const tidy = (value: number, digits = 12): number => Number(value.toPrecision(digits));

/** Where `value` lies: 0 at the low end, 1 at the high end. */
export function positionOf({ low, high, log }: Scale, value: number): number {
  return log ? Math.log(value / low) / Math.log(high / low) : (value - low) / (high - low);
}

export function valueAt({ low, high, log }: Scale, position: number): number {
  return log ? low * (high / low) ** position : low + (high - low) * position;
}

/** The roundest number within `slack` of `position`. */
export function roundestNear(scale: Scale, position: number, slack: number): number {
  const ideal = valueAt(scale, position);
  const largest = Math.max(Math.abs(scale.low), Math.abs(scale.high));
  for (let power = Math.ceil(Math.log10(largest)); ; power--) {
    for (const step of [10 ** power, 10 ** power / 2]) {
      const value = tidy(Math.round(ideal / step) * step) || 0;
      if (Math.abs(positionOf(scale, value) - position) <= slack) return value;
    }
  }
}

const LOG_STEPS = 100;
const MOST_LINEAR_STEPS = 240;

/** The round values that a slider stops at: rising, evenly spread, and from end to end. */
export function stopsOf(scale: Scale, whole: boolean): number[] {
  const { low, high, log } = scale;
  const step = roundStep(Math.max((high - low) / MOST_LINEAR_STEPS, whole ? 1 : 0));
  const steps = log ? LOG_STEPS : Math.round((high - low) / step);
  const inner = Array.from({ length: steps - 1 }, (_, index) =>
    log ? roundestNear(scale, (index + 1) / steps, 0.45 / steps) : tidy(low + (index + 1) * step),
  );
  return [low, ...inner, high];
}
