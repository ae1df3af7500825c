import { pairs, template, type Candidate } from '../candidate.ts';
import { stretch, whole, years } from '../slider.ts';
import { openWordNet, WORDNET } from './wordnet.ts';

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

const BORN = /\((?:born in )?(\d{4})[-)]/;

export function people(): Candidate[] {
  const read = openWordNet();
  const born = (name: string): number => read(name, BORN);
  const birth = template(['birth', 'People', WORDNET], { unit: 'year', slider: years(1800) });
  const gap = template(['birth-gap', 'People', WORDNET], {
    unit: 'years',
    slider: whole(stretch([200, 300, 400])),
  });
  return [
    ...pairs(BIRTHS).map(([name, noun]) =>
      birth(`In what year was ${name} born?`, born(noun), { slider: years(born(noun)) }),
    ),
    ...pairs(GAPS).map(([elder, younger]) =>
      gap(`How many years apart were ${elder} and ${younger} born?`, born(younger) - born(elder), {
        note: `They were born in ${born(elder)} and ${born(younger)}.`,
      }),
    ),
  ];
}
