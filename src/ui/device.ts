export const isInstalled = (): boolean => matchMedia('(display-mode: standalone)').matches;

/** An iPad says that it is a Mac, but no Mac has a touch screen. */
export const isAppleMobile = (): boolean =>
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (navigator.userAgent.includes('Macintosh') && navigator.maxTouchPoints > 1);
