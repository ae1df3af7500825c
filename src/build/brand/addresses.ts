import { InputError } from '../../maker/game-folder.ts';

const WEB = /^https?:\/\/\S+$/i;
const CONTACT = /^(mailto|tel):\S+$/i;
/** A path on the game's own site. Browsers read `//` and `/\` as the start of another site. */
const PATH = /^(\/(?!\/)|\.\.?\/)[^\s\\]*$/;
/** Nothing that could end a source or a directive of the page's policy. */
const ORIGIN = /^https:\/\/(\*\.(?=.+\.))?[a-z0-9-]+(\.[a-z0-9-]+)*(:\d+)?$/;

function webAddress(key: string, text: string, example: string): URL {
  if (!WEB.test(text) || !URL.canParse(text)) {
    throw new InputError(`${key} is "${text}", but must be like ${example}.`);
  }
  const url = new URL(text);
  if (!url.username && !url.password) return url;
  throw new InputError(`${key} holds a user name or password, which every player would see.`);
}

/** The game's own address, to which routes are added. */
export function readSiteUrl(text: string): string {
  if (text === '') return '';
  const url = WEB.test(text) && URL.canParse(text) ? new URL(text) : undefined;
  if (url) return url.origin + url.pathname;
  throw new InputError(`url is "${text}", but must be like "https://example.org/word/".`);
}

/** An article's address, whose query may be what names the article. */
export const readShareUrl = (text: string): string =>
  text && webAddress('shareUrl', text, '"https://example.org/puzzles/word"').href;

/** An address that is safe in a link: it can run no script. */
export function readLink(key: string, given: string): string {
  const text = given.trim();
  if (CONTACT.test(text) || PATH.test(text)) return text;
  return webAddress(key, text, '"https://example.org/privacy", "/privacy" or "mailto:..."').href;
}

export function readOrigin(given: string): string {
  const origin = given.trim().toLowerCase().replace(/\/$/, '');
  if (ORIGIN.test(origin)) return origin;
  throw new InputError(
    `origins holds "${given}", but each must be an https origin with no path, ` +
      'like "https://stats.example.org" or "https://*.example.org".',
  );
}
