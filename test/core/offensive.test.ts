import { describe, expect, it } from 'vitest';
import { isOffensiveName, isOffensiveWord } from '../../src/core/offensive.ts';

const list = (text) => text.trim().split(/,\s*/);

describe('isOffensiveWord', () => {
  it('refuses slurs and obscenities with their inflections, in any case', () => {
    const words = list(`bitch, WHORE, Cunts, fucks, shits, dicks, twats, pussy, sluts, kikes, spics,
      chink, gooks, dykes, fagot, nigga, titties, wanked, putas, coño, coños, joder, cabrón, maricón`);
    expect(words.filter((word) => !isOffensiveWord(word))).toEqual([]);
  });

  it('allows innocent words, even those that contain one', () => {
    const words =
      list(`cumin, class, title, spice, grape, scrap, cocky, bass, assess, analyst, snigger,
      niggle, therapist, squawking, cockpit, peacock, shiitake, raccoon, swanker, cono, conos, disputa,
      cálculo, pollo, maple`);
    expect(words.filter((word) => isOffensiveWord(word))).toEqual([]);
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
