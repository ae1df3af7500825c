import type { SiteBrand } from '../../core/brand.ts';
import { InputError, type BrandBase } from '../../maker/game-folder.ts';
import { readLink, readOrigin, readShareUrl } from './addresses.ts';
import type { GivenBrand } from './shape.ts';

export function readText(key: string, given: string): string {
  const text = given.trim().replace(/\s+/g, ' ');
  if (text === '') throw new InputError(`${key} is empty.`);
  return text;
}

/** What ties a game to its publisher's site. The logos are files, so `loadBrand` adds them. */
export function readPublisher(
  { sponsor, links = [], origins = [], shareUrl = '' }: GivenBrand,
  sponsorLabel: string,
): Pick<SiteBrand, 'sponsor' | 'links' | 'shareUrl'> & { origins: string[] } {
  return {
    ...(sponsor && {
      sponsor: {
        name: readText('sponsor.name', sponsor.name),
        label: sponsor.label?.trim() ?? sponsorLabel,
        ...(sponsor.url && { url: readLink('sponsor.url', sponsor.url) }),
      },
    }),
    links: links.map(({ label, url }, at) => ({
      label: readText(`links.${at}.label`, label),
      url: readLink(`links.${at}.url`, url),
    })),
    origins: [...new Set(origins.map(readOrigin))],
    shareUrl: readShareUrl(shareUrl.trim()),
  };
}

/** The word lengths, and the features, one of which depends on them. */
export function readPlay(
  { wordLength, features = {} }: GivenBrand,
  hasShop: boolean,
): Pick<SiteBrand, 'wordLength' | 'maxWordLength' | 'features'> {
  const [shortest, longest] =
    typeof wordLength === 'number' ? [wordLength, wordLength] : wordLength;
  if (shortest > longest) {
    throw new InputError(`wordLength must give the shortest first: [${longest}, ${shortest}].`);
  }
  const hasOneLength = shortest === longest;
  if (features.coach && !hasOneLength) {
    throw new InputError('features.coach needs words of one length, but wordLength is a range.');
  }
  return {
    wordLength: shortest,
    maxWordLength: longest,
    features: {
      circle: true,
      coach: hasOneLength,
      create: true,
      archive: true,
      shop: hasShop,
      ...features,
    },
  };
}

export function readOffensive({ offensive = {} }: GivenBrand): BrandBase['offensive'] {
  const read = (list: 'block' | 'allow'): string[] =>
    (offensive[list] ?? []).map((given) => {
      const word = given.trim();
      if (/^[\p{L}\p{M}]+$/u.test(word)) return word;
      throw new InputError(`offensive.${list} holds "${given}", but each item must be one word.`);
    });
  return { block: read('block'), allow: read('allow') };
}
