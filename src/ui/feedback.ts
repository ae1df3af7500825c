import { settings } from '../store/settings.ts';

/** `high`, `middle` and `low` are a turned tile's click and pitch. */
export type Cue = 'key' | 'high' | 'middle' | 'low' | 'refuse' | 'win';

/** Sounds and vibrates as the settings allow. Both are off by default, so their code is lazy. */
export function feedback(cue: Cue): void {
  const { sound, haptics } = settings.get();
  if (!sound && !haptics) return;
  import('./sound.ts').then(
    ({ playSound, vibrate }) => {
      if (sound) playSound(cue);
      if (haptics) vibrate(cue);
    },
    () => {},
  );
}
