import type { Cue } from './feedback.ts';

/** A struck note: it starts at full strength and dies away. */
type Strike = [hertz: number, at: number, seconds: number, gain: number, wave?: OscillatorType];

const click: Strike = [2300, 0, 0.018, 0.05, 'square'];

const strikes: Record<Cue, Strike[]> = {
  key: [
    [1450, 0, 0.025, 0.07, 'triangle'],
    [310, 0, 0.055, 0.14],
  ],
  high: [click, [784, 0, 0.28, 0.14]],
  middle: [click, [523, 0, 0.24, 0.14]],
  low: [click, [262, 0, 0.16, 0.16]],
  refuse: [
    [150, 0, 0.09, 0.3, 'triangle'],
    [125, 0.12, 0.12, 0.3, 'triangle'],
  ],
  win: [523, 659, 784, 1047].map((hertz, step) => [hertz, step * 0.09, 0.7, 0.11]),
};

const pulses: Partial<Record<Cue, number[]>> = {
  key: [8],
  refuse: [25, 70, 25],
  win: [15, 60, 45],
};

let audio: AudioContext | undefined;

export function playSound(cue: Cue): void {
  if (typeof AudioContext === 'undefined') return;
  audio ??= new AudioContext();
  if (audio.state !== 'running') audio.resume().catch(() => {});
  for (const [hertz, at, seconds, gain, type = 'sine'] of strikes[cue]) {
    const start = audio.currentTime + at;
    const tone = new OscillatorNode(audio, { type, frequency: hertz });
    const level = new GainNode(audio, { gain });
    level.gain.setValueAtTime(gain, start).exponentialRampToValueAtTime(0.0001, start + seconds);
    tone.connect(level).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}

export function vibrate(cue: Cue): void {
  const pattern = pulses[cue];
  if (pattern && 'vibrate' in navigator) navigator.vibrate(pattern);
}
