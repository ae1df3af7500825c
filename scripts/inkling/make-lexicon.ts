// Writes the clue check's lexicon: which words are real, and which are made from which.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packWords } from '../../src/core/word-pack.ts';
import { wordsOf } from '../../src/games/inkling/rules/clue.ts';
import type { PackedLexicon } from '../../src/games/inkling/rules/lexicon.ts';
import {
  halvings,
  isIrregular,
  unaffixed,
  uninflected,
  without,
} from '../../src/games/inkling/rules/stems.ts';
import { DIALECTS, scowl } from '../words/sources.ts';
import { DATA, readPool } from './files.ts';
import { chooseVocabulary } from './vocabulary.ts';
import { readMeanings } from './wordnet.ts';

/** Model-chosen: words that pass the tests below, and are no kin of the words inside them. */
const STRANGERS = new Set(
  `early busy tiny holy silly petty pretty canny every only ready hardy stingy many lousy tardy funky
  handy catty cocky hefty dainty gory nosy wary zany rally evening herring pudding ceiling morning
  during inning bunting earring seed weed feed heed speed news lens mars pants shorts species series
  goods means does number letter corner butter mother summer winter paper finger hammer flower tower
  shower drawer ladder pepper dinner litter master sweater slipper ruler rubber forest carpet party
  army belly fairy penny puppy ruby carry pasty pansy kitten mitten linen panic pirate
  cookie network internet eggplant officer weary batter halter patter tired fruition heavy nappy
  rainbow background feedback butterfly buttercup grasshopper pineapple grapefruit peppermint poker
  blackjack hangover coverage conjunction statehood slippery poster shutter revolver flicker
  cation capability withdraw withstand understand blueprint foolproof headline deadline`.split(
    /\s+/,
  ),
);

/** Model-chosen: other spellings and short forms. Each is a root of the other. */
const TWINS = `colour color|grey gray|tyre tire|armour armor|harbour harbor|theatre theater
  moustache mustache|pyjamas pajamas|doughnut donut|chilli chili|lasagne lasagna|whisky whiskey
  yogurt yoghurt|omelette omelet|axe ax|plough plow|jewel jewellery jewelry|barbecue barbeque bbq
  hippo hippopotamus|rhino rhinoceros|plane airplane aeroplane|phone telephone|burger hamburger
  fridge refrigerator|sledge sled|zipper zip|vet veterinarian|gym gymnasium|laboratory lab
  limousine limo|photograph photo|microphone mic|saxophone sax|television tv|mayonnaise mayo
  grandmother grandma|bicycle bike|christmas xmas`.split(/[|\n] */);

/** Model-chosen: kin that the tests below cannot see, after their root. */
const KIN = `italy italian|china chinese|japan japanese
  france french|ireland irish|wales welsh|scotland scottish|mexico mexican|canada canadian
  zoo zookeeper|dog doggy doggie|pig piggy piglet|duck duckling`.split(/[|\n] */);

const meanings = readMeanings();
const dictionary = new Set(scowl(55, DIALECTS));
const common = new Set(scowl(35, DIALECTS));
const words = new Set([
  ...(await chooseVocabulary(meanings)),
  ...[...TWINS, ...KIN].join(' ').split(' '),
]);
const isA = (part: string, word: string): boolean =>
  !!meanings.get(word)?.some((meaning) => meaning.part === part);

/** Whether WordNet derives `word` from `root`, or explains one of its main meanings by it. */
function explains(root: string, word: string): boolean {
  return (meanings.get(word) ?? [])
    .slice(0, 3)
    .some(({ gloss, kinds, derived, synonyms }) =>
      wordsOf([gloss, ...kinds, ...derived, ...synonyms].join(' ')).some(
        (used) => used !== word && (used === root || uninflected(used).includes(root)),
      ),
    );
}

function rootsOf(word: string): string[] {
  if (STRANGERS.has(word)) return [];
  const isPlain = dictionary.has(word) && !meanings.has(word);
  const isMadeFrom = (root: string): boolean =>
    words.has(root) && ((isPlain && common.has(root)) || explains(root, word));
  const inflected = uninflected(word).filter(
    (root) =>
      isMadeFrom(root) ||
      (words.has(root) && word === `${root}s` && root.length > 4 && !meanings.has(word)) ||
      (words.has(root) &&
        dictionary.has(word) &&
        common.has(root) &&
        (isIrregular(word) || /[^iu]s$/.test(word) || isA('v', root))),
  );
  const described = ['y', 'ish', 'less', 'like', 'ful', 'er', 'est'].flatMap((suffix) => {
    const [root] = without(word, suffix).filter((base) => common.has(base) && words.has(base));
    const holds =
      root && (suffix.startsWith('e') ? isA('a', root) : meanings.get(word)?.[0]!.part === 'a');
    return holds && dictionary.has(word) ? [root] : [];
  });
  const compounded = halvings(word)
    .filter((parts) => parts.every((part) => common.has(part)))
    .flatMap(([first, second]) =>
      isMadeFrom(second) ? [first, second] : [first].filter(isMadeFrom),
    );
  const stems = [...inflected.slice(0, 1), ...described, ...unaffixed(word).filter(isMadeFrom)];
  // `redraw` is draw with a prefix, and so is not red and raw.
  return stems.length > 0 ? stems : compounded;
}

const families = new Map<string, Set<string>>();
const addKin = (root: string, word: string): unknown =>
  families.set(root, (families.get(root) ?? new Set<string>()).add(word));
const spelt = [...words].filter((word) => /^[a-z]+$/.test(word)).sort();
// Rare and long words are never blocked, and their families would only add to the download.
const inUse = new Set([...readPool()].flat(2).flatMap(wordsOf));
const mayBeBlocked = (root: string): boolean =>
  inUse.has(root) || (common.has(root) && root.length < 8);
for (const word of spelt) for (const root of rootsOf(word).filter(mayBeBlocked)) addKin(root, word);
for (const [root, ...kin] of KIN.map((group) => group.split(' ')))
  for (const word of kin) addKin(root!, word);
for (const twins of TWINS.map((group) => group.split(' ')))
  for (const root of twins) for (const word of twins) if (word !== root) addKin(root, word);

const members = new Set([...families.values()].flatMap((kin) => [...kin]));
const lexicon: PackedLexicon = {
  words: packWords(spelt.filter((word) => !members.has(word))),
  families: [...families]
    .map(([root, kin]) => [root, ...[...kin].map((word) => word.replace(root, '~'))].join(' '))
    .sort(),
};
writeFileSync(join(DATA, 'lexicon.json'), `${JSON.stringify(lexicon)}\n`);
console.log(`${spelt.length} words, in ${families.size} families.`);
