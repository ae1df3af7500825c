// Writes the bank. A day that has come, anywhere on Earth, keeps its word and its blocked words.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { daysBetween, localDay } from '../../src/core/calendar.ts';
import { seededRandom, shuffled } from '../../src/core/random.ts';
import { puzzleOf, wordOf, type Bank } from '../../src/games/inkling/rules/bank.ts';
import { FIRST_DAY } from '../../src/games/inkling/rules/game.ts';
import { createRanker } from '../../src/games/inkling/rules/guesser/guesser.ts';
import { unpackModel } from '../../src/games/inkling/rules/guesser/model.ts';
import { unkindness } from '../shelf/word-lists.ts';
import { DATA, readParts, readPool } from './files.ts';
import { chooseBlocked, selfPlay } from './self-play.ts';
import { DAILY_WORDS, faultsIn } from './validate.ts';

/** Model-chosen: too regional, rare, grim or grown-up for everyone's word of the day. */
const PRACTICE_ONLY = new Set(
  `nappy aubergine pram petrol windscreen ladybird beetroot sledge tyre torch roundabout caravan bin
  postman peg pub leek nettle custard porridge cricket rugby kebab hummus pacifier meerkat lemur
  armadillo leech pomegranate basil tofu whisky vodka cocktail beer wine champagne casino poker bingo
  lottery coffin funeral cemetery devil mosque temple church priest nun monk dynamite bikini
  sombrero kimono thimble scaffolding joystick gondola airship buoy geyser bonsai gong pinata yeti
  phoenix leprechaun jockey mime colander lasagne chilli pyjamas armour harbour theatre omelette
  moustache gutter remote record safe switch scale spring organ well match target`.split(/\s+/),
);

const path = join(DATA, 'puzzles.json');
const before: Bank | false = existsSync(path) && JSON.parse(readFileSync(path, 'utf8'));
const daysCome = daysBetween(FIRST_DAY, localDay(new Date())) + 3;
const fixed = before ? before.daily.slice(0, daysCome).map((row) => puzzleOf(row)!) : [];

const ranker = createRanker(unpackModel(readParts()), Infinity);
const isUnkind = unkindness();
const rows = new Map<string, string>();
for (const [word, phrases] of readPool()) {
  const blocked = fixed.find((day) => day.word === word)?.blocked ?? chooseBlocked(ranker, word, phrases);
  const row = [word, blocked.join(' '), ...selfPlay(ranker, { word, blocked }, phrases)].join('|');
  if (puzzleOf(row) && !isUnkind(word)) rows.set(word, row);
}

const open = shuffled([...rows.keys()], seededRandom('days')).filter((word) => !PRACTICE_ONLY.has(word));
const daily = new Set([...new Set([...fixed.map(({ word }) => word), ...open])].slice(0, DAILY_WORDS));
const bank: Bank = {
  // A daily word is played without a constraint.
  daily: [...daily].map((word) => (rows.get(word) ?? `${word}|`).split('|', 3).join('|')),
  practice: [...rows.values()].filter((row) => !daily.has(wordOf(row))),
};
const faults = faultsIn(bank, ranker);
if (faults.length > 0) throw new Error(`The bank is not written:\n${faults.join('\n')}`);
writeFileSync(path, `${JSON.stringify(bank, null, 1)}\n`);
console.log(`${bank.daily.length} daily words and ${bank.practice.length} for practice.`);
