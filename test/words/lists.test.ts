import { describe, expect, it } from 'vitest';
import { LONGEST_MEANING } from '../../scripts/words/gloss.ts';
import { LENGTHS, packFile, readLines, readWords } from '../../scripts/words/lists.ts';
import { played } from '../../scripts/words/reviewed-pack.ts';
import { isOffensiveWord, offendingWord } from '../../src/core/offensive.ts';
import { ALPHABETS } from '../../src/maker/brand/alphabets.ts';

const words = (text) => text.split(' ');
const missingFrom = (list, wanted) => {
  const held = new Set(list);
  return wanted.filter((word) => !held.has(word));
};
const sharedWith = (list, others) => {
  const held = new Set(list);
  return others.filter((word) => held.has(word));
};
const unkind = readLines('unkind.txt');
const englishAnswers = LENGTHS.flatMap((length) => readLines(packFile('en', 'answers', length)));

const FEWEST_ANSWERS = {
  en: { 4: 730, 5: 1500, 6: 730, 7: 730, 8: 730 },
  es: { 4: 300, 5: 730, 6: 300, 7: 300, 8: 300 },
  de: { 4: 300, 5: 730, 6: 300, 7: 300, 8: 300 },
  fr: { 4: 300, 5: 730, 6: 300, 7: 300, 8: 300 },
};

describe.each(['en', 'es', 'de', 'fr'] as const)('the %s pack', (language) => {
  describe.each(LENGTHS)('at %i letters', (length) => {
    const answers = readLines(packFile(language, 'answers', length));
    const guesses = readLines(packFile(language, 'guesses', length));
    const typed = answers.map((word) => played(word, language));

    it('has enough answers, no two of which are typed alike', () => {
      expect(answers.length).toBeGreaterThanOrEqual(FEWEST_ANSWERS[language][length]);
      expect(new Set(typed).size).toBe(answers.length);
    });

    it('has sorted, folded guesses of that length, the answers among them', () => {
      const shape = new RegExp(`^[${ALPHABETS[language].alphabet}]{${length}}$`);
      expect(guesses.filter((word) => !shape.test(word))).toEqual([]);
      expect(guesses.filter((word, index) => index && word <= guesses[index - 1])).toEqual([]);
      expect(missingFrom(guesses, typed)).toEqual([]);
    });

    it('has no answer that a friend link would refuse', () => {
      expect(answers.filter((word) => isOffensiveWord(word, language))).toEqual([]);
    });
  });
});

describe('English answers', () => {
  it('are never unkind or excluded', () => {
    expect(sharedWith(unkind, englishAnswers)).toEqual([]);
    expect(sharedWith(readWords('review/en-excluded.txt'), englishAnswers)).toEqual([]);
  });

  it('end in -s or -ed only where that is no inflection', () => {
    const plurals = englishAnswers.filter((word) => /[^siu]s$/.test(word));
    expect(plurals.sort()).toEqual(
      words(
        'alas alias always atlas bias canvas chaos ethos lens news nowadays outdoors overseas perhaps series sideways upstairs whereas',
      ),
    );
    const pasts = englishAnswers.filter((word) => /[^e]ed$/.test(word));
    expect(pasts.sort()).toEqual(
      words(
        'ashamed beloved embed hundred outdated sacred shed shred sled unbiased unused unwanted',
      ),
    );
  });

  it('leave out names, irregular forms and words that the US and UK spell differently', () => {
    const unfit = words('maria roman china began wrote geese color fibre meter story check tire');
    expect(sharedWith(englishAnswers, unfit)).toEqual([]);
  });

  it('keep innocent words that an obscenity filter would flag', () => {
    expect(missingFrom(englishAnswers, words('cumin title class grape spice'))).toEqual([]);
  });
});

describe('guesses', () => {
  it('in English number 12,500 and take inflections, both spellings, new and rude words', () => {
    const guesses = readLines('guesses.txt');
    expect(guesses.length).toBeGreaterThanOrEqual(12_500);
    const expected = words('cakes baked color fibre fiber emoji vlogs covid bitch shits moron');
    expect(missingFrom(guesses, expected)).toEqual([]);
  });

  it('in Spanish take plurals, verb forms and loans', () => {
    const expected = words('casas niños luces comen tengo estoy vamos fuera dimos kilos arbol');
    expect(missingFrom(readLines(packFile('es', 'guesses', 5)), expected)).toEqual([]);
  });

  it.each([
    ['de', 'autos bäume hunde ging gehst sagte kalte müden jeder gross füsse schuf hängt'],
    ['fr', 'chats yeux avons etait finie irait coeur oeufs ecole patin pixel'],
  ] as const)('in %s take plurals and inflections', (language, expected) => {
    const guesses = [4, 5].flatMap((length) => readLines(packFile(language, 'guesses', length)));
    expect(missingFrom(guesses, words(expected))).toEqual([]);
  });
});

it.each([
  ['es', 'árbol limón sueño'],
  ['de', 'groß spaß käfig übung'],
  ['fr', 'cœur sœur école forêt'],
] as const)(
  'shows %s answers as they are spelt, at the length they are played',
  (language, shown) => {
    expect(missingFrom(readLines(packFile(language, 'answers', 5)), words(shown))).toEqual([]);
  },
);

it('lists unkind words with their inflections, and no innocent look-alikes', () => {
  expect(missingFrom(unkind, words('slave slaves moron lynched whore bitches'))).toEqual([]);
  expect(sharedWith(unkind, words('therapist cumin spices butter squawking assess'))).toEqual([]);
});

describe.each(LENGTHS)('definitions at %i letters', (length) => {
  const rows = readLines(packFile('en', 'definitions', length)).map((line) => line.split('\t'));

  it('cover every answer', () => {
    expect(rows.map(([word]) => word)).toEqual(readLines(packFile('en', 'answers', length)));
  });

  it('are a part of speech and one short, whole line', () => {
    const parts = words(
      'noun verb adjective adverb preposition determiner conjunction pronoun interjection',
    );
    const faulty = rows.filter(
      ([, part, meaning, extra]) =>
        extra !== undefined ||
        !parts.includes(part) ||
        meaning.length > LONGEST_MEANING ||
        /^$|[;"`()]|(,|\b(and|or|the|having|usually))$/.test(meaning),
    );
    expect(faulty).toEqual([]);
  });

  it('would all be accepted as hints', () => {
    expect(rows.filter(([, , meaning]) => offendingWord(meaning))).toEqual([]);
  });

  it('hold no slur or obscenity', () => {
    const used = new Set(rows.flatMap(([, , meaning]) => meaning.split(/\W+/)));
    // A donkey descends from the wild ass.
    expect([...used].filter((word) => word !== 'ass' && isOffensiveWord(word))).toEqual([]);
  });
});

it.each([
  ['tiger', 'cat'],
  ['skunk', 'animal'],
  ['vixen', 'fox'],
  ['whale', 'sea mammal'],
  ['chess', 'board game'],
  ['peach', 'fruit'],
])('defines %s by its everyday sense, not by WordNet’s first', (word, clue) => {
  expect(readLines('definitions.tsv').find((line) => line.startsWith(word))).toContain(clue);
});

describe('the daily answers’ meanings', () => {
  const rows = readLines('definitions.tsv').map((line) => line.split('\t'));

  it('have none of a lexicographer’s turns of phrase', () => {
    const stiff =
      /\b(pertaining|relating to|characterized|marked by|any of (various|numerous|several)|being (one|ten) more|in an? \w+ manner|the (act|state|quality) of|garment|one's|etc)\b/;
    expect(rows.filter(([, , meaning]) => stiff.test(meaning))).toEqual([]);
  });

  it('do not use the word itself, except to show its set phrase', () => {
    const circular = rows.filter(([word, , meaning]) => meaning.split(/\W+/).includes(word));
    expect(circular.map(([word]) => word)).toEqual(['aback', 'avail']);
  });
});
