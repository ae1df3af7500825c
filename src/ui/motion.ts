/** False under reduced motion, whether the device or the setting asks for it. */
export const motionIsOn = (): boolean => document.documentElement.dataset.motion === 'full';

export const pause = (ms: number): Promise<void> => new Promise((done) => setTimeout(done, ms));

/** Plays keyframes unless motion is reduced. Keep to transform and opacity. */
export function animate(
  el: Element,
  keyframes: Keyframe[] | PropertyIndexedKeyframes,
  options: number | KeyframeAnimationOptions,
): void {
  if (motionIsOn()) el.animate(keyframes, options);
}

/** A gentle refusal that dies away. */
export function shake(el: Element): void {
  const transform = [0, -8, 7, -5, 3, -1, 0].map((x) => `translateX(${x}px)`);
  animate(el, { transform }, { duration: 420, easing: 'ease-out' });
}

export function pop(el: Element): void {
  animate(el, { transform: ['scale(.88)', 'scale(1.07)', 'none'] }, 130);
}
