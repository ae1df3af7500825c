import { table, template, type Candidate } from '../candidate.ts';
import { stretch, whole, years } from '../slider.ts';
import { FIRST_YEAR, openWordNet, WORDNET } from './wordnet.ts';

// The noun whose definition first names the year, and the end of "In what year ...?".
const EVENTS = `
  Magna Carta | did King John agree to Magna Carta
  Mayflower | did the Mayflower sail to America
  Boston Tea Party | was the Boston Tea Party
  Bounty | was the mutiny on the Bounty
  Bastille Day | was the Bastille stormed
  Spanish Armada | did the Spanish Armada sail for England
  Gunpowder Plot | was Guy Fawkes’s Gunpowder Plot
  Gregorian calendar | was today’s Gregorian calendar introduced
  Authorized Version | was the King James Bible published
  Seward's Folly | did the United States buy Alaska
  Louisiana Purchase | did the United States make the Louisiana Purchase
  Klondike | was gold found in the Klondike
  Greenwich Meridian | did the world adopt Greenwich as its zero of longitude
  Geneva Convention | was the first Geneva Convention signed
  United Nations | was the United Nations founded
  Berlin airlift | did the Berlin airlift begin
  Boy Scouts | did the Boy Scout movement begin
  Eton College | was Eton College founded
  Royal Society | was the Royal Society of London founded
  Dominion Day | did Canada become a dominion, as marked on Canada Day
  Thanksgiving | did the Pilgrims hold the feast now remembered at Thanksgiving
  Czechoslovakia | did Czechoslovakia split in two
  Brasilia | did Brasília become the capital of Brazil
  Disneyland | did Disneyland open in California
  Walt Disney World | did Walt Disney World open in Florida
  Serengeti National Park | did the Serengeti become a national park
  Model T | did Ford begin to build the Model T
  Skylab | was the space station Skylab launched
  Roald Amundsen | did Roald Amundsen reach the South Pole
  Roger Bannister | did Roger Bannister run the first four-minute mile
  Louis Bleriot | did an aeroplane first cross the English Channel
  Howard Carter | was Tutankhamun’s tomb found
  Howard Florey | did Alexander Fleming discover penicillin
  Francis Crick | was the double helix of DNA described
  Bartholomeu Dias | did a European ship first round the Cape of Good Hope
  Gertrude Ederle | did a woman first swim the English Channel
  Yuri Gagarin | did Yuri Gagarin fly into space
  Edmund Hillary | did Hillary and Tenzing climb Everest
  Charles Lindbergh | did Charles Lindbergh fly the Atlantic alone
  Guglielmo Marconi | did Marconi send a radio signal across the Atlantic
  Henry M. Stanley | did Stanley find Dr Livingstone
  George Stephenson | did Stephenson’s Stockton and Darlington Railway open
  Wiley Post | did a pilot first fly alone around the world
  John Cabot | did John Cabot sail from England to North America
  Balboa | did Balboa cross Panama and see the Pacific
  Christian Dior | did Christian Dior show his New Look
  Pilgrim's Progress | was The Pilgrim’s Progress published
  Utopia | was Thomas More’s Utopia published
  Messiah | was Handel’s Messiah first performed
  Machu Picchu | did Hiram Bingham reach Machu Picchu
  coelacanth | was a living coelacanth, a fish known only from fossils, caught off Africa
  Lucy | was the fossil skeleton Lucy found in Ethiopia
  Fuji | did Mount Fuji last erupt
  Crab Nebula | did astronomers see the supernova that made the Crab Nebula
  Eiffel Tower | was the Eiffel Tower finished
  Brooklyn Bridge | did the Brooklyn Bridge open
  Empire State Building | was the Empire State Building finished
  Panama Canal | did the United States start digging the Panama Canal
  Washington Monument | was the Washington Monument finished
  Sistine Chapel | did the building of the Sistine Chapel begin
  Leaning Tower | did the building of the Leaning Tower of Pisa begin
  Taj Mahal | was the Taj Mahal finished
  Hoover Dam | was the Hoover Dam finished
  Bauhaus | was the Bauhaus founded
  Communist Manifesto | was The Communist Manifesto published`;

// Two nouns, then what happened in the year of each.
const GAPS = `
  Magna Carta | Mayflower | Magna Carta | the voyage of the Mayflower
  Model T | Neil Armstrong | the first Ford Model T | the first Moon landing
  Louis Bleriot | Yuri Gagarin | the first aeroplane flight across the English Channel | the first person in space
  Bastille Day | Eiffel Tower | the storming of the Bastille | the opening of the Eiffel Tower
  Roald Amundsen | Edmund Hillary | the first trek to the South Pole | the first ascent of Everest
  Spanish Armada | Boston Tea Party | the Spanish Armada | the Boston Tea Party
  Brooklyn Bridge | Disneyland | the opening of the Brooklyn Bridge | the opening of Disneyland
  Domesday Book | Gunpowder Plot | the start of the Domesday survey | the Gunpowder Plot
  Louisiana Purchase | Seward's Folly | the Louisiana Purchase | the purchase of Alaska
  Bounty | Charles Lindbergh | the mutiny on the Bounty | Lindbergh’s flight across the Atlantic`;

export function history(): Candidate[] {
  const read = openWordNet();
  const yearOf = (noun: string): number => read(noun, FIRST_YEAR);
  const event = template(['event', 'History', WORDNET], { unit: 'year', slider: years(1800) });
  const gap = template(['event-gap', 'History', WORDNET], {
    unit: 'years',
    slider: whole(stretch([150, 200, 400])),
  });
  return [
    ...table(EVENTS).map(([noun, ending]) =>
      event(`In what year ${ending}?`, yearOf(noun), { slider: years(yearOf(noun)) }),
    ),
    ...table(GAPS).map(([first, second, earlier, later]) =>
      gap(
        `How many years passed between ${earlier} and ${later}?`,
        yearOf(second) - yearOf(first),
        {
          note: `From ${yearOf(first)} to ${yearOf(second)}.`,
        },
      ),
    ),
  ];
}
