/** A path that names the page, and not a folder that lacks its final slash. */
export const NAMES_PAGE = /\/(index)?$|\.html?$/i;

/** Only an address inside the site's folder opens offline. */
export const withFinalSlash = (address: string): string =>
  NAMES_PAGE.test(address) ? address : `${address}/`;
