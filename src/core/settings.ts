const SWITCH_OFF = [false, true] as const;
const SWITCH_ON = [true, false] as const;

/** Each setting's possible values, the usual one first. */
const CHOICES = {
  hard: SWITCH_OFF,
  strict: SWITCH_OFF,
  contrast: SWITCH_OFF,
  greenYellow: SWITCH_OFF,
  theme: ['system', 'light', 'dark'],
  motion: ['system', 'reduced', 'full'],
  sound: SWITCH_OFF,
  haptics: SWITCH_OFF,
  swapKeys: SWITCH_OFF,
  shareAddress: SWITCH_ON,
  shareInWords: SWITCH_OFF,
  samples: ['untilPlayed', 'shown', 'removed'],
} as const;

export type Settings = {
  -readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number];
} & {
  /** The player's name. */
  name: string;
} & Record<'tiles' | 'border' | 'title' | 'stars', string>; // What is worn from the shop.

/** The settings that `valueOf` has a possible value for. */
export function chosenSettings(valueOf: (name: string) => unknown): Partial<Settings> {
  const fits = ([name, value]: [string, unknown]): boolean =>
    (CHOICES as Record<string, readonly unknown[]>)[name]?.includes(value) ??
    typeof value === 'string';
  const names = Object.keys(defaultSettings);
  return Object.fromEntries(
    names.map((name): [string, unknown] => [name, valueOf(name)]).filter(fits),
  );
}

export const defaultSettings = {
  ...Object.fromEntries(Object.entries(CHOICES).map(([name, [usual]]) => [name, usual])),
  ...{ name: '', tiles: '', border: '', title: '', stars: '' },
} as Settings;
