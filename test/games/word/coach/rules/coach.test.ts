import { describe, expect, it } from 'vitest';
import { Lexicon } from '../../../../../src/games/word/coach/rules/lexicon.ts';
import { ESTIMATE_ABOVE } from '../../../../../src/games/word/coach/rules/plan.ts';
import { luckOf, skillOf } from '../../../../../src/games/word/coach/rules/scores.ts';
import { Situation } from '../../../../../src/games/word/coach/rules/situation.ts';
import { cluesFor } from '../../../../../src/games/word/rules/clues.ts';
import { createCoach } from '../../../../../src/package/coach.ts';
import { madeUpWords, playOut, projectList } from '../fixtures/lists.ts';

const lists = { answers: projectList('answers'), guesses: projectList('guesses'), opener: 'slate' };
const coach = createCoach(lists);
const rhymes = {
  answers: 'batch catch hatch latch match patch watch'.split(' '),
  guesses: 'climb whelp natch fuzzy'.split(' '),
};

describe('suggest', () => {
  it('wins every game in hard mode', () => {
    const lost = lists.answers.filter(
      (word) => playOut(coach, word, { hard: true }).at(-1) !== word,
    );
    expect(lost).toEqual([]);
  });

  it('does not depend on the order of the lists, on duplicates or on earlier calls', () => {
    const other = createCoach({
      ...lists,
      answers: [...lists.answers, 'maple'].reverse(),
      guesses: lists.guesses.filter((word) => !lists.answers.includes(word)).reverse(),
    });
    for (const word of ['maple', 'vivid', 'hatch']) {
      expect(playOut(other, word)).toEqual(playOut(coach, word));
    }
  });

  it('plays thousands of eight-letter words in another alphabet', () => {
    const answers = madeUpWords('large', 3000, 8, 'абвгдежзиклмнопрст');
    const large = createCoach({ answers, guesses: [], tries: 4 });
    for (const word of answers.slice(0, 20)) expect(playOut(large, word, {}, 4).at(-1)).toBe(word);
  });

  it('plays a list of one', () => {
    expect(createCoach({ answers: ['maple'], guesses: [] }).suggest([])).toBe('maple');
  });

  it('finds an accepted word that is not an answer', () => {
    expect(playOut(createCoach(rhymes), 'natch').at(-1)).toBe('natch');
  });

  it('reads words as files and people give them, and answers in the case of its lists', () => {
    const clues = cluesFor(['watch'], 'latch');
    const lines = (words) => `\ufeff${words.join('\r\n')}\r\n`.split('\n');
    const untidy = createCoach({ answers: lines(rhymes.answers), guesses: lines(rhymes.guesses) });
    expect(untidy.suggest([{ ...clues[0], guess: 'WATCH' }])).toBe('climb');
    expect(untidy.review([' Watch', 'LATCH'], 'Latch')).toEqual(
      createCoach(rhymes).review(['watch', 'latch'], 'latch'),
    );
    const capitals = { ...rhymes, answers: rhymes.answers.map((word) => word.toUpperCase()) };
    expect(createCoach(capitals).suggest(clues)).toBe('CLIMB');
    expect(createCoach({ ...rhymes, opener: 'WHELP' }).suggest([])).toBe('whelp');
    expect(createCoach({ answers: ['nin\u0303os'] }).suggest([])).toBe('niños');
  });

  it('names what is wrong with its input', () => {
    expect(() => createCoach()).toThrow('answers must be an array of words');
    expect(() => createCoach({ answers: 'maple' })).toThrow('answers must be an array of words');
    expect(() => createCoach({ ...rhymes, guesses: [7] })).toThrow('guesses must be an array');
    expect(() => createCoach({ ...rhymes, opener: 7 })).toThrow('opener must be a word');
    expect(() => coach.suggest()).toThrow('array of { guess, marks }');
    expect(() => coach.suggest(['slate'])).toThrow('array of { guess, marks }');
    expect(() => coach.review(['slate'])).toThrow('answer must be a word');
    expect(() => coach.review(['maple', 'slate'], 'maple')).toThrow('go on after "maple"');
    expect(() => createCoach({ answers: [], guesses: ['maple'] })).toThrow('at least one answer');
    expect(() => createCoach({ ...rhymes, guesses: ['cat'] })).toThrow('"cat" does not have 5');
    expect(() => createCoach({ ...rhymes, opener: 'cat' })).toThrow('"cat" does not have 5');
    expect(() => createCoach({ ...rhymes, tries: 0 })).toThrow('whole number');
    expect(() => createCoach({ answers: ['wonderful'], guesses: [] })).toThrow('1 to 8 letters');
    expect(() => coach.suggest([{ guess: 'slate', marks: ['set'] }])).toThrow('needs 5 marks');
    expect(() => coach.suggest(cluesFor(['qqqqq'], 'qqqqz'))).toThrow('fits these clues');
    expect(() => coach.review(['slate'], 'cat')).toThrow('"cat" does not have 5');
  });
});

describe('review', () => {
  it('counts the words that were possible, and lists them when few', () => {
    const guesses = ['fuzzy', 'crane', 'metal', 'maple'];
    const entries = coach.review(guesses, 'maple');
    const fitting = (turns) =>
      lists.answers.filter(
        (word) =>
          JSON.stringify(cluesFor(guesses.slice(0, turns), word)) ===
          JSON.stringify(cluesFor(guesses.slice(0, turns), 'maple')),
      );
    expect(entries.map(({ before }) => before.count)).toEqual(
      [0, 1, 2, 3].map((n) => fitting(n).length),
    );
    expect(entries.map(({ after }) => after.count)).toEqual(
      [1, 2, 3, 4].map((n) => fitting(n).length),
    );
    expect(entries[0].after.words).toBeNull();
    expect(entries[2].after.words).toEqual(fitting(3).sort());
    expect(entries[0].skill).toBeLessThan(60);
    expect(entries[0].estimate).toBe(true);
    for (const { estimate, before } of entries) {
      expect(estimate && before.count <= ESTIMATE_ABOVE).toBe(false);
    }
  });

  it('gives the same skill and pick whatever the answer was', () => {
    // All three give CRANE the same marks; only the first is on the answer list.
    const judged = ['moist', 'doily', 'fjosk'].map((answer) =>
      createCoach(lists)
        .review(['crane', 'moist'], answer)
        .map(({ skill, pick, expected }) => ({ skill, pick, expected })),
    );
    expect(judged[1]).toEqual(judged[0]);
    expect(judged[2]).toEqual(judged[0]);
  });

  it('scores an opener within a few points of a search over every accepted guess', () => {
    const start = new Situation(new Lexicon(lists.answers, lists.guesses), [], 'normal', 6);
    const full = (word) => start.price(word, { width: 1, work: Infinity });
    for (const word of ['crane', 'adieu', 'house', 'fuzzy']) {
      const [{ skill }] = coach.review([word], 'maple');
      expect(Math.abs(skill - skillOf(full(word), full('slate')))).toBeLessThanOrEqual(3);
    }
  });

  it("gives the coach's own game full marks", () => {
    for (const options of [{}, { hard: true }, { strict: true }]) {
      const own = coach.play('vivid', options).map(({ guess }) => guess);
      expect(own.at(-1)).toBe('vivid');
      expect(coach.review(own, 'vivid', options).map(({ skill }) => skill)).toEqual(
        own.map(() => 99),
      );
    }
  });

  it('turns to the accepted guesses, then to the clues alone, for a word off the list', () => {
    const small = createCoach(rhymes);
    const entries = small.review(['climb', 'whelp', 'hatch', 'natch', 'fuzzy', 'ratch'], 'ratch');
    expect(entries.map(({ before }) => before.source).join()).toBe(
      'answers,answers,answers,guesses,none,none',
    );
    expect(entries.slice(4).map(({ skill, pick }) => [skill, pick])).toEqual([
      [0, null],
      [99, null],
    ]);
    expect(entries[5].after.words).toEqual(['ratch']);
    expect(small.play('ratch').at(-1).after.count).toBe(0);
  });

  it('scores 0 for a last try that cannot win', () => {
    const entries = createCoach({ ...rhymes, tries: 2 }).review(['batch', 'climb'], 'watch');
    expect(entries[1].skill).toBe(0);
  });

  it.each([
    [['slate', 'stomp'], 'curvy', { kind: 'reusedOut', letter: 's' }],
    [['mamma'], 'curvy', { kind: 'repeatedLetter', letter: 'm' }],
    [['slate'], 'curvy', { kind: 'coachPick' }],
    [['slate', 'curvy'], 'curvy', { kind: 'foundIt' }],
    [['ample', 'maple'], 'maple', { kind: 'onlyWord' }],
    [['ample', 'apple'], 'maple', { kind: 'droppedNear', letter: 'm' }],
    [['slate', 'pzazz'], 'pzazz', { kind: 'surprise' }],
  ])('remarks on %j against %s', (guesses, answer, remark) => {
    expect(coach.review(guesses, answer).at(-1).remark).toEqual(remark);
  });

  it.each([
    ['batch', 'fairMiss'],
    ['natch', 'unlikelyAnswer'],
    ['climb', 'movedSet'],
  ])('judges %s on the last try only by whether it could win', (guess, kind) => {
    const answers = [...rhymes.answers, 'ratch', 'gatch'];
    const last = createCoach({ ...rhymes, answers, tries: 2 }).review(['watch', guess], 'latch')[1];
    expect(last.remark.kind).toBe(kind);
  });

  it('praises a guess that ignores a clue to test new letters', () => {
    const entries = createCoach({ ...rhymes, guesses: ['climb', 'blimp'] }).review(
      ['watch', 'climb'],
      'latch',
    );
    expect(entries[1].skill).toBe(99);
    expect(entries[1].remark.kind).toBe('goodProbe');
  });
});

describe('scores', () => {
  const sure = (guesses) => ({ guesses, winChance: 1 });

  it('skill falls by a point for each hundredth of a guess, and with the chance of winning', () => {
    expect([2.9, 3, 3.2, 4, 5].map((n) => skillOf(sure(n), sure(3)))).toEqual([99, 99, 79, 0, 0]);
    expect(skillOf({ guesses: 2, winChance: 2 / 3 }, sure(2))).toBe(66);
  });

  it('luck ranks an outcome among the others, each as likely as its words are many', () => {
    expect([0, 1, 3, 6].map((left) => luckOf(left, [0, 1, 3, 6]))).toEqual([99, 89, 74, 0]);
    expect(luckOf(0, [0])).toBe(50);
    expect(luckOf(1, [1, 1, 1])).toBe(50);
  });
});
