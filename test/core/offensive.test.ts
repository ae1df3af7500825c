import { describe, expect, it } from 'vitest';
import { cleanName } from '../../src/core/names.ts';
import { isOffensiveName, isOffensiveWord, offendingWord } from '../../src/core/offensive.ts';
import { decodeLink, encodeLink, ENGLISH_FIVE } from '../../src/games/word/rules/puzzle-link.ts';

const list = (text) => text.trim().split(/,\s*/);

describe('isOffensiveWord', () => {
  it('refuses slurs and obscenities with their inflections, in any case', () => {
    const words = list(`bitch, WHORE, Cunts, fucks, shits, dicks, twats, pussy, sluts, kikes, spics,
      chink, gooks, dykes, fagot, nigga, titties, wanked`);
    expect(words.filter((word) => !isOffensiveWord(word))).toEqual([]);
  });

  it('allows innocent words, even those that contain one', () => {
    const words =
      list(`cumin, class, title, spice, grape, scrap, cocky, bass, assess, analyst, snigger,
      niggle, therapist, squawking, cockpit, peacock, shiitake, raccoon, swanker, cono, conos, disputa,
      cálculo, pollo, maple`);
    expect(words.filter((word) => isOffensiveWord(word))).toEqual([]);
  });

  it.each([
    ['es', 'putas, coño, coños, joder, cabrón, maricón', 'cono, conos, disputa, cálculo, rape'],
    [
      'de-AT',
      'Neger, Fotze, Kanake, Scheiße, scheisse, Möse, fickt',
      'dick, Mose, Marsch, Barsch, Kraut',
    ],
    [
      'fr',
      'nègre, pédé, pede, salope, enculé, putes, bougnoule',
      'retard, râpe, conte, pédale, député, unique',
    ],
  ])('judges %s by its own list', (language, refused, allowed) => {
    expect(list(refused).filter((word) => !isOffensiveWord(word, language))).toEqual([]);
    expect(list(allowed).filter((word) => isOffensiveWord(word, language))).toEqual([]);
  });

  it('holds no language to the list of another', () => {
    expect(list('sambo, slut, fack, kåk').filter((word) => isOffensiveWord(word, 'sv'))).toEqual(
      [],
    );
    expect(list('bite, con, pedes').filter((word) => isOffensiveWord(word, 'en'))).toEqual([]);
  });

  it('allows the Spanish for black in a Spanish game only', () => {
    expect(isOffensiveWord('negro')).toBe(true);
    expect(isOffensiveWord('negro', 'es-MX')).toBe(false);
    expect(isOffensiveName('Gato Negro', 'es')).toBe(false);
    expect(isOffensiveWord('putas', 'es')).toBe(true);
  });
});

describe('isOffensiveName', () => {
  it.each([
    ['whole tokens', 'shit, Mr Shit, you cunt!, slut_99, twat123, hijo de puta'],
    ['case and accents', 'ShIt, FÜCK, pútà, ñigger, ｓｈｉｔ'],
    ['leetspeak', 'sh1t, $hit, a55, 5lut, s1ut, b!tch, n1gg3r, f*ck, d1ck, c0ck, sh1t99'],
    ['spacing', 'f u c k, s.h.i.t, S H I T, sh it, fu ck, t-w-a-t, Dick Head, sh\u200bit'],
    ['stretching', 'shiiiit, fuuuck, fuuck, asssss, cooooon'],
    ['other alphabets’ letters', 'sh\u0456t, \u0441unt'],
    [
      'compounds',
      'shithead, dumbass, bigdick, dickhead, fuckface, TomTheTwat, xxslutxx, hijodeputa',
    ],
  ])('sees through %s', (_, names) => {
    expect(list(names).filter((name) => !isOffensiveName(name))).toEqual([]);
  });

  it('passes real names and places', () => {
    const names =
      list(`Mara, Scunthorpe, Cassandra, Dickens, Hancock, Analise, cumin, Dick, Dick Van Dyke,
      Fanny, Willy, Randy, Gay, Titus, Nigel, Niger, Yamashita, Harshit, Shital, Penistone, Sussex,
      Cockburn, Cummings, Alan Cumming, Dickson, Dickman, Babcock, Assunta, Hassan, Ana L., ana l, Chin K,
      P. Rick, Marc Unter, Josh It, Nazir, Nazim, Fagan, Pakistan, Concha, Conchita, Begoña, Iñigo, José,
      Анна, Сергей, 美咲, O'Connor, Anne-Marie, Sam 455, Player 1, 🙂`);
    expect([...names, ''].filter((name) => isOffensiveName(name))).toEqual([]);
  });
});

it.each(['en', 'es', 'de', 'fr', 'sv'])('refuses what everyone understands, in %s', (language) => {
  expect(list('FÜCK, sh1t, ñigger').filter((name) => cleanName(name, language))).toEqual([]);
  expect(offendingWord('oh fuck off', language)).toBe('fuck');
});

describe('offendingWord', () => {
  const honest = list(`Adele's hit song, Dad's pick for dinner, A pen is made from it, Homo sapiens,
    Spick and span, spic-and-span, Who're you?, It’s lut in Polish, An us and them thing, Go ok?,
    A chink in the armour, Tit for tat, A blue tit eats it, Prick it with a fork, Moby Dick,
    Cock-a-doodle-doo, Pussy willow, A wild ass, Honky-tonk piano, Spelt A S S E T, Scunthorpe has one`);

  it('passes honest sentences', () => {
    expect(honest.filter((hint) => offendingWord(hint))).toEqual([]);
    expect(offendingWord('Un cul-de-sac pour un pique-nique', 'fr')).toBeUndefined();
    expect(offendingWord('La chatte a des petits', 'fr')).toBeUndefined();
    expect(offendingWord('La zorra y las uvas', 'es')).toBeUndefined();
    expect(offendingWord('Dick und rund, mit Kraut', 'de')).toBeUndefined();
  });

  it.each([
    ['This is SHIT!', 'SHIT'],
    ['a sh1t hint', 'sh1t'],
    ['what the f*ck', 'f*ck'],
    ['you s.l.u.t, you', 's.l.u.t'],
    ['go f u c k off', 'f u c k'],
    ["the slut's hat", 'slut'],
    ['for twat99', 'twat99'],
    ['a sh\u200bit hint', 'sh\u200bit'],
    ['Homo sapiens, you homo', 'homo'],
    ['Guess it, you prick', 'prick'],
    ["You're a dick", 'dick'],
    ['kiss my ass', 'ass'],
    ['Tits!', 'Tits'],
    ['Tom the dickhead', 'dickhead'],
    ['So eine Scheiße', 'Scheiße', 'de'],
    ["C'est l'enculé", 'enculé', 'fr'],
    ['eres una zorra', 'zorra', 'es'],
  ])('names the word in "%s"', (sentence, word, language?) => {
    expect(offendingWord(sentence, language)).toBe(word);
  });

  it('is how a link judges its hint, while its name is still searched for disguises', () => {
    const sent = (puzzle) => decodeLink(encodeLink(puzzle, ENGLISH_FIVE), ENGLISH_FIVE);
    expect(honest.map((hint) => sent({ word: 'maple', hint }).hint)).toEqual(honest);
    expect(sent({ word: 'maple', from: 'sh it', hint: 'utter shit' })).toEqual({ word: 'maple' });
  });
});
