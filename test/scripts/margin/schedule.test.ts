import { describe, expect, it } from 'vitest';
import { template } from '../../../scripts/margin/candidate.ts';
import { schedule } from '../../../scripts/margin/schedule.ts';
import { ratio } from '../../../scripts/margin/slider.ts';

const candidates = Array.from({ length: 120 }, (_, index) => {
  const ask = template([`kind ${index % 30}`, `subject ${index % 15}`, 'Made up (CC0)'], {
    slider: ratio(40),
  });
  return ask(`Question ${index}?`, 100 + index);
});
const first = schedule(candidates, { templates: [], daily: [], practice: [] }, 0, 40);

describe('schedule', () => {
  it('keeps released days whatever happens to their data', () => {
    const changed = candidates.slice(60).map((candidate) => ({ ...candidate, answer: 7 }));
    expect(schedule(changed, first, 20, 40).daily.slice(0, 20)).toEqual(first.daily.slice(0, 20));
  });

  it('replaces only the coming day whose question was dropped', () => {
    const kept = candidates.filter(({ text }) => text !== first.daily[30][1]);
    const { daily } = schedule(kept, first, 20, 40);
    expect(daily.flatMap((row, day) => (row === first.daily[day] ? [] : [day]))).toEqual([30]);
  });

  it('adds days at the end, out of practice', () => {
    const longer = schedule(candidates, first, 20, 50);
    expect(longer.daily.slice(0, 40)).toEqual(first.daily);
    expect([longer.daily.length, longer.practice.length]).toEqual([50, 70]);
  });

  it('says when the questions run out', () => {
    expect(() => schedule(candidates, first, 20, 121)).toThrow(/No question is left/);
  });
});
