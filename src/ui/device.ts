export const isInstalled = (): boolean => matchMedia('(display-mode: standalone)').matches;

/** An iPad says that it is a Mac, but no Mac has a touch screen. */
export const isAppleMobile = (): boolean =>
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (navigator.userAgent.includes('Macintosh') && navigator.maxTouchPoints > 1);

/** Apple's installed apps share no storage with the browser, so history must be carried across. */
export const appStartsEmpty = (): boolean =>
  isAppleMobile() || /Macintosh.* Version\/[\d.]+ Safari/.test(navigator.userAgent);
