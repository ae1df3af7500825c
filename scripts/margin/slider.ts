import { seededRandom, shuffled } from '../../src/core/random.ts';
import { positionOf, roundestNear, tidy, type Scale } from '../../src/games/margin/rules/scale.ts';

/** How a template's sliders get their ends. */
export interface SliderRule {
  log: boolean;
  whole: boolean;
  /** What no answer could pass, such as 0 and 100 for a share. */
  limits: [number, number];
  /** The lengths to draw from: ratios on a log scale. With none, the limits are the ends. */
  spans: number[];
}

export const fixed = (low: number, high: number, log = false): SliderRule => ({
  log,
  whole: false,
  limits: [low, high],
  spans: [],
});

export const ratio = (span: number, low = 0, high = Infinity): SliderRule => ({
  ...fixed(low, high, true),
  spans: [span / 2, span, span * 2],
});

export const stretch = (spans: number[], low = 0, high = Infinity): SliderRule => ({
  ...fixed(low, high),
  spans,
});

export const whole = (rule: SliderRule): SliderRule => ({ ...rule, whole: true });

export const PERCENT = fixed(0, 100);

/** Older dates are harder to place, so they draw from longer spans. The sets overlap. */
export function years(year: number, latest = 2020): SliderRule {
  const spans = year > 1850 ? [100, 150, 200] : year > 1650 ? [150, 200, 300] : [300, 400, 600];
  return whole(stretch(spans, 1, latest));
}

const EDGE = 0.02;

function placed({ log }: SliderRule, answer: number, position: number, span: number): Scale {
  if (log) {
    const low = answer / span ** position;
    const exact = { low, high: low * span, log };
    const end = (at: number): number => roundestNear(exact, at, 0.07);
    return { low: end(0), high: end(1), log };
  }
  const grain = span >= 50 && span <= 150 ? 10 : 10 ** Math.floor(Math.log10(span / 2));
  const low = tidy(Math.round((answer - span * position) / grain) * grain) || 0;
  return { low, high: tidy(low + span), log };
}

/**
 * Ends for a question's sliders. The answer's place between them is drawn first, evenly, and the
 * ends follow from it, so they say nothing about where it is.
 */
export function sliderFor(rule: SliderRule, answer: number, seed: string): Scale {
  const [least, most] = rule.limits;
  if (rule.spans.length === 0) return { low: least, high: most, log: rule.log };
  const random = seededRandom(seed);
  for (let attempt = 0; attempt < 500; attempt++) {
    const position = random();
    for (const span of shuffled(rule.spans, random)) {
      const scale = placed(rule, answer, position, span);
      const clear = Math.abs(positionOf(scale, answer) - 0.5) <= 0.5 - EDGE;
      if (clear && scale.low >= least && scale.high <= most) return scale;
    }
  }
  throw new Error(`No slider fits ${answer}: ${seed}`);
}
