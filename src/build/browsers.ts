/** The oldest browsers that the site is built for. A test holds the source and the manual to them. */
export const OLDEST_BROWSERS = { chrome: '111', firefox: '121', safari: '16.4' };

export const BUILD_TARGET: string[] = [
  ...Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version),
  `ios${OLDEST_BROWSERS.safari}`,
];
