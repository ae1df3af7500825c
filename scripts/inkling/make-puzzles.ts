// Writes the bank. A day that has come, anywhere on Earth, keeps its word and its blocked words.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { daysBetween, localDay } from '../../src/core/calendar.ts';
import { seededRandom, shuffled } from '../../src/core/random.ts';
import { puzzleOf, type Bank } from '../../src/games/inkling/rules/bank.ts';
import { FIRST_DAY } from '../../src/games/inkling/rules/game.ts';
import { createRanker } from '../../src/games/inkling/rules/guesser/guesser.ts';
import { unpackModel } from '../../src/games/inkling/rules/guesser/model.ts';
import { unkindness } from '../shelf/word-lists.ts';
import { DATA, readParts, readPool } from './files.ts';
import { chooseBlocked, likenessIn, selfPlay } from './self-play.ts';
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

const model = unpackModel(readParts());
const [ranker, likeness] = [createRanker(model, Infinity), likenessIn(model)];
const pool = readPool();
const isUnkind = unkindness();
const words = [...fixed.map(({ word }) => word), ...shuffled([...pool.keys()], seededRandom('days'))];
const bank: Bank = { daily: [], practice: [] };
for (const word of new Set(words.filter((each) => !isUnkind(each)))) {
  const phrases = pool.get(word)!;
  const day = fixed.find((each) => each.word === word);
  const isDaily = !!day || (bank.daily.length < DAILY_WORDS && !PRACTICE_ONLY.has(word));
  const blocked = day?.blocked ?? chooseBlocked(ranker, likeness, word, phrases);
  const row = [word, blocked.join(' '), ...selfPlay(ranker, { word, blocked }, phrases, !isDaily)].join('|');
  if (day || puzzleOf(row)) bank[isDaily ? 'daily' : 'practice'].push(row);
}
const faults = faultsIn(bank, ranker);
if (faults.length > 0) throw new Error(`The bank is not written:\n${faults.join('\n')}`);
writeFileSync(path, `${JSON.stringify(bank, null, 1)}\n`);
console.log(`${bank.daily.length} daily words and ${bank.practice.length} for practice.`);
