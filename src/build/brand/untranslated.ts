import type { Feature } from '../../core/brand.ts';
import { baseLanguage } from '../../maker/brand/languages.ts';
import type { BrandBase } from '../../maker/game-folder.ts';
import { optionalGames } from '../shelf.ts';
import { copyFiles, formsOf, type Strings } from './copy.ts';

/** Where under `src` each feature keeps the strings that nothing else shows. */
const FEATURE_PATHS: Record<Feature, string | string[]> = {
  circle: 'features/circle/',
  coach: 'games/word/coach/',
  create: ['games/word/copy/create.', 'games/word/packs/'],
  archive: 'games/word/archive/',
  shop: ['features/shop/', 'host/copy/titles.'],
};

/** The English of the strings that a brand's features and games can show, and its server if it has one. */
export function neededCopy(
  { features, games }: Pick<BrandBase, 'features' | 'games'>,
  isOnline = false,
): Strings {
  const unused = [
    ...Object.entries(FEATURE_PATHS).flatMap(([name, at]) => (features[name as Feature] ? [] : at)),
    ...optionalGames().flatMap((id) => (games.includes(id) ? [] : `games/${id}/`)),
    ...(games.length > 0 ? [] : ['features/shelf/']),
  ];
  const needed = copyFiles()
    .filter(({ path }) => !unused.some((at) => path.startsWith(at)))
    .filter(({ path }) => isOnline || !path.includes('/copy/online-'));
  return Object.assign({}, ...needed.map(({ strings }) => strings));
}

/** The keys of the strings that a game in another language would show in English. */
export function untranslated(brand: BrandBase, isOnline = false): string[] {
  if (baseLanguage(brand.language.code) === 'en') return [];
  return Object.entries(neededCopy(brand, isOnline))
    .filter(([key]) => !(key in brand.copy || `${key}.other` in brand.copy))
    .filter(([, english]) => formsOf(english).join('') !== '')
    .map(([key]) => key);
}
