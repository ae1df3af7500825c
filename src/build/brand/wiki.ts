import type { Wiki } from '../../core/brand.ts';
import { InputError } from '../../maker/game-folder.ts';
import { readText } from './publisher.ts';

const WIKIPEDIA: Wiki = { name: 'Wikipedia', api: 'https://en.wikipedia.org/w/api.php' };
/** Plain HTTP is for trying a wiki on one's own machine. Nothing here can end a part of the policy. */
const API =
  /^(https:\/\/[a-z\d.-]+|http:\/\/(localhost|127\.0\.0\.1))(:\d+)?\/([^\s?#]*\/)?api\.php$/i;
/** MediaWiki allows none of these in a title. */
const NOT_IN_TITLE = /[#<>[\]|{}]/;

function readPairs(key: string, given: string[][]): string[][] {
  return given.map((pair, at) => {
    const titles = pair.map((title) => readText(`${key}.${at}`, title.replaceAll('_', ' ')));
    const bad = titles.find((title) => NOT_IN_TITLE.test(title) || /^https?:\/\//.test(title));
    if (bad) throw new InputError(`${key}.${at} holds "${bad}", which is not an article's title.`);
    if (titles[0] === titles[1]) throw new InputError(`${key}.${at} ends where it starts.`);
    return titles;
  });
}

export function readWiki(given?: Partial<Wiki>): Wiki {
  if (!given) return WIKIPEDIA;
  const api = given.api?.trim() ?? WIKIPEDIA.api;
  if (!API.test(api))
    throw new InputError(`wiki.api is "${api}", but must be like "https://example.org/w/api.php".`);
  const name = given.name ?? (api === WIKIPEDIA.api ? WIKIPEDIA.name : new URL(api).hostname);
  return {
    api,
    name: readText('wiki.name', name),
    pairs: readPairs('wiki.pairs', given.pairs!),
    ...(given.practice && { practice: readPairs('wiki.practice', given.practice) }),
  };
}
