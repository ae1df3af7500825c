import { pairs, table, template, type Candidate } from '../candidate.ts';
import { fixed, stretch, whole, years } from '../slider.ts';
import { FIRST_YEAR, openWordNet, WORDNET } from './wordnet.ts';

// A name as it is shown, then as WordNet has it where that differs.
const BIRTHS = `William Shakespeare, Jane Austen, Charles Dickens, Mark Twain, Agatha Christie
  Leo Tolstoy, Victor Hugo, Virginia Woolf, Oscar Wilde, Edgar Allan Poe, Hans Christian Andersen
  Mary Shelley, Jules Verne, Franz Kafka, George Orwell, Emily Dickinson, Dante = Dante Alighieri
  Miguel de Cervantes, J. R. R. Tolkien = J.R.R. Tolkien, Lewis Carroll, Ernest Hemingway
  Mozart = Wolfgang Amadeus Mozart, Ludwig van Beethoven, Johann Sebastian Bach, Antonio Vivaldi
  Tchaikovsky, Frédéric Chopin = Chopin, Giuseppe Verdi, Elvis Presley, Bob Marley, John Lennon
  Ella Fitzgerald, Duke Ellington, Édith Piaf = Edith Piaf, Frank Sinatra, Bob Dylan, Jimi Hendrix
  Leonardo da Vinci, Michelangelo, Rembrandt, Vincent van Gogh, Claude Monet, Pablo Picasso
  Salvador Dalí = Salvador Dali, Andy Warhol, Johannes Vermeer = Jan Vermeer, Auguste Rodin, Hokusai
  Galileo, Charles Darwin, Albert Einstein, Marie Curie, Nikola Tesla, Thomas Edison, Louis Pasteur
  Copernicus, Alan Turing, Stephen Hawking, Sigmund Freud, Alfred Nobel, Michael Faraday
  Alexander Graham Bell, Louis Braille, Jane Goodall, Florence Nightingale, Marco Polo, Henry VIII
  Christopher Columbus, Napoleon = Napoleon Bonaparte, Queen Victoria, Catherine the Great
  George Washington, Abraham Lincoln, Benjamin Franklin, Mahatma Gandhi, Nelson Mandela
  Amelia Earhart, Helen Keller, Charlie Chaplin, Walt Disney, Marilyn Monroe, Alfred Hitchcock
  Harry Houdini, Muhammad Ali, Babe Ruth, Jesse Owens, Henry Ford, Fred Astaire, Louis XIV`;
const GAPS = `William Shakespeare = Jane Austen, Johann Sebastian Bach = Elvis Presley
  Leonardo da Vinci = Pablo Picasso, Galileo = Albert Einstein, Rembrandt = Vincent van Gogh
  Marco Polo = Christopher Columbus, George Washington = Abraham Lincoln, Henry VIII = Queen Victoria
  Charles Darwin = Jane Goodall, Ludwig van Beethoven = John Lennon, Mary Shelley = Agatha Christie
  Benjamin Franklin = Thomas Edison, Charles Dickens = Walt Disney, Michelangelo = Claude Monet
  Florence Nightingale = Marie Curie, Copernicus = Stephen Hawking, Mahatma Gandhi = Nelson Mandela
  Antonio Vivaldi = Giuseppe Verdi, Jules Verne = Alan Turing, Charlie Chaplin = Marilyn Monroe`;

// A person, the noun whose definition first names a year, and what happened in it.
const AGES = `
  Charlie Chaplin | Neil Armstrong | of the first Moon landing
  Pablo Picasso | Yuri Gagarin | Yuri Gagarin flew into space
  Queen Victoria | Eiffel Tower | the Eiffel Tower was finished
  Mozart | Boston Tea Party | of the Boston Tea Party
  William Shakespeare | Spanish Armada | of the Spanish Armada
  Albert Einstein | Charles Lindbergh | Lindbergh flew the Atlantic
  Ludwig van Beethoven | Bastille Day | the Bastille was stormed
  Agatha Christie | Howard Carter | Tutankhamun’s tomb was found
  Walt Disney | Disneyland | Disneyland opened
  Mark Twain | Model T | Ford began to build the Model T
  Galileo | Mayflower | the Mayflower sailed to America
  Alfred Hitchcock | Edmund Hillary | Everest was first climbed
  Charles Darwin | Seward's Folly | the United States bought Alaska
  Marie Curie | Roald Amundsen | Amundsen reached the South Pole
  Thomas Edison | Guglielmo Marconi | a radio signal first crossed the Atlantic
  Elvis Presley | United Nations | the United Nations was founded
  Jane Austen | Bounty | of the mutiny on the Bounty
  Vincent van Gogh | Brooklyn Bridge | the Brooklyn Bridge opened
  Mahatma Gandhi | Empire State Building | the Empire State Building was finished
  Florence Nightingale | Louis Bleriot | an aeroplane first crossed the English Channel
  Leonardo da Vinci | Bartholomeu Dias | a European ship first rounded the Cape of Good Hope
  Salvador Dalí | Skylab | the space station Skylab was launched
  Marilyn Monroe | Francis Crick | the double helix of DNA was described
  Benjamin Franklin | Messiah | Handel’s Messiah was first performed`;

const LAST_BIRTH = 2000;
const BORN = /\((?:born in )?(\d{4})[-)]/;
const DIED = /\(\d{4}-(\d{4})\)/;

export function people(): Candidate[] {
  const read = openWordNet();
  const nouns = new Map(pairs(BIRTHS));
  const born = (name: string): number => read(nouns.get(name) ?? name, BORN);
  const birth = template(['birth', 'People', WORDNET], { unit: 'year', slider: years(1800) });
  const age = template(['age', 'People', WORDNET], { unit: 'years', slider: whole(fixed(0, 100)) });
  const gap = template(['birth-gap', 'People', WORDNET], {
    unit: 'years',
    slider: whole(stretch([200, 300, 400])),
  });
  return [
    ...[...nouns.keys()].map((name) =>
      birth(`In what year was ${name} born?`, born(name), {
        slider: years(born(name), LAST_BIRTH),
      }),
    ),
    ...table(AGES).map(([name, noun, event]) => {
      const year = read(noun, FIRST_YEAR);
      if (read(nouns.get(name)!, DIED) <= year) throw new Error(`${name} did not outlive ${year}.`);
      return age(`How old did ${name} turn in the year ${event}?`, year - born(name), {
        note: `Born in ${born(name)}; the year was ${year}.`,
      });
    }),
    ...pairs(GAPS).map(([elder, younger]) =>
      gap(`How many years apart were ${elder} and ${younger} born?`, born(younger) - born(elder), {
        note: `They were born in ${born(elder)} and ${born(younger)}.`,
      }),
    ),
  ];
}
