import { tidy } from '../../../src/games/margin/rules/scale.ts';
import { table, template, type Candidate } from '../candidate.ts';
import { ratio, stretch, whole } from '../slider.ts';
import { openWordNet, WORDNET } from './wordnet.ts';

/** A unit in a definition, as the metric unit shown and the factor between them. */
const METRIC: Record<string, [unit: string, factor: number]> = {
  feet: ['m', 0.3048],
  meters: ['m', 1],
  yards: ['m', 0.9144],
  miles: ['km', 1.609344],
  'square miles': ['km²', 2.589988],
  inches: ['cm', 2.54],
  pounds: ['kg', 0.45359237],
  lbs: ['kg', 0.45359237],
  gals: ['litres', 3.785412],
};

// The subject, the noun, the words after the figure in its definition, and the question.
const SIZES = `
  Landmarks | Eiffel Tower | meters | How tall is the Eiffel Tower, without its antennas?
  Landmarks | Empire State Building | feet | How high is the roof of the Empire State Building?
  Landmarks | CN Tower | feet | How tall is Toronto’s CN Tower?
  Landmarks | Space Needle | feet | How tall is Seattle’s Space Needle?
  Landmarks | Washington Monument | feet | How tall is the Washington Monument?
  Landmarks | Petronas Towers | feet | How tall are the Petronas Towers in Kuala Lumpur?
  Landmarks | Humber Bridge | feet | How long is the main span of England’s Humber Bridge?
  Landmarks | Alaskan pipeline | miles | How long is the oil pipeline that crosses Alaska?
  Landmarks | Panama Canal | miles | How long is the Panama Canal?
  Landmarks | Great Wall | miles | How long is the Great Wall of China?
  Landmarks | Olympian Zeus | feet | About how tall was the statue of Zeus at Olympia, one of the Seven Wonders?
  Landmarks | Mausoleum at Halicarnasus | feet | About how tall was the Mausoleum at Halicarnassus, one of the Seven Wonders?
  Earth | Matterhorn | feet | How high is the Matterhorn?
  Earth | Rainier | feet | How high is Mount Rainier, near Seattle?
  Earth | Pike's Peak | feet | How high is Pikes Peak in Colorado?
  Earth | Himalayas | miles | About how long is the Himalayan range?
  Earth | Sahara | square miles | About how large is the Sahara?
  Earth | Dead Sea | feet | How far below sea level is the Dead Sea?
  Animals | Komodo dragon | feet | About how long can a Komodo dragon grow?
  Animals | goliath frog | lbs | How heavy can a goliath frog get?
  Animals | giant clam | pounds | About how heavy can a giant clam get?
  Animals | giant moa | feet | About how high could New Zealand’s giant moa reach?
  Animals | bluefin | pounds | About how heavy can a bluefin tuna get?
  Animals | Atlantic manta | feet | About how wide can a giant manta ray grow?
  Travel | standard gauge | inches | How far apart are the rails of a standard-gauge railway?
  Measures | hogshead | gals | How much does a hogshead of wine hold?
  Sport | free throw lane | feet | How far is basketball’s free-throw line from the backboard?
  Sport | American football | yards | How far apart are the goal lines in American football?
  Sport | steeplechase | meters | How long is the Olympic steeplechase?`;

// As above, with the unit to show. These are exact.
const COUNTS = `
  Games | Mah-Jongg | tiles | How many tiles are in a full mah-jong set? | tiles
  Games | shogi | squares | How many squares are on the board in shogi, Japanese chess? | squares
  Games | tarot card | \\) cards | How many cards are in a tarot deck? | cards
  Games | snooker | red | How many red balls start a frame of snooker? | balls
  Games | checkers | pieces | How many pieces does each player start with in checkers (English draughts)? | pieces
  Sport | hurling | players | How many players make a team in the Irish sport of hurling? | players
  Science | permanent tooth | teeth | How many teeth make a full adult set, wisdom teeth included? | teeth
  Science | primary tooth | in children | How many milk teeth does a child grow? | teeth
  Science | rib | pairs | How many pairs of ribs do most people have? | pairs
  Science | spinal nerve | pairs | How many pairs of nerves leave the human spinal cord? | pairs
  Words | sonnet | lines | How many lines are in a sonnet? | lines
  Measures | nebuchadnezzar | normal | How many ordinary bottles of champagne fill a nebuchadnezzar? | bottles`;

/** By subject and unit: a size past which a scale would look silly. */
const CEILINGS: Record<string, number> = { 'Earth m': 9000, 'Landmarks m': 2000, 'Animals m': 20 };

export function things(): Candidate[] {
  const read = openWordNet();
  const before = (noun: string, words: string): number =>
    read(noun, new RegExp(`(\\d[\\d,.]*) ?${words}`));
  const of = (kind: string, subject: string): [string, string, string] => [
    `${kind}-${subject.toLowerCase()}`,
    subject,
    WORDNET,
  ];
  return [
    ...table(SIZES).map(([subject, noun, given, text]) => {
      const [unit, factor] = METRIC[given]!;
      return template(of('size', subject), {
        unit,
        slider: ratio(10, 0, CEILINGS[`${subject} ${unit}`]),
      })(text, tidy(before(noun, given) * factor, 3));
    }),
    ...table(COUNTS).map(([subject, noun, words, text, unit]) => {
      const count = before(noun, words);
      const slider = whole(stretch(count > 50 ? [100, 150] : [16, 20, 30]));
      return template(of('count', subject), { unit, slider })(text, count);
    }),
  ];
}
