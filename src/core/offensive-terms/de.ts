import { list, withEndings, type Terms } from './terms.ts';

export const terms: Terms = {
  letters: 'äöü',
  words: [
    ...withEndings(
      `ärsche fotze hure itaker judensau kacke kacker kaffer kanacke kanake kümmeltürke möse muschi
      nutte penner pimmel pisse pisser polacke schlampe schlitzauge schwuchtel titte transe tunte
      votze wichser wixer zigeuner mulatte hottentotte kampflesbe`,
      'n s',
    ),
    ...withEndings('bimbo bitch dildo homo mongo nazi porno spacko spast spasti tussi', 's'),
    ...withEndings('fick kack piss wichs wix', 'e en er st t te ten'),
    ...list(`
      anal arsch arsches bumsen bumst drecksau flittchen gefickt gekackt gepisst gewichst
      huren hurt krüppel missgeburt moese mohr mohren neger negerin negern negers penis schiss
      siegheil untermensch untermenschen vagina vögelt zigeunerin`),
  ],
  roots: /(?<![bhmw])arschl[oö]|hurens[oö]hn|fotze|scheiss|wichser|schwuchtel|fuck|nigger|hitler/,
  joiners: list('deine dich drecks du dumme fette gesicht kopf lecker mutter sohn voll'),
  twoSided: list('hitler mohr mohren nazi nazis schiss'),
  aimed: /\b(?:du|ihr|bist (?:ein|eine)|heil) _/,
  phrases: /\b(?:homo (?:sapiens|erectus|faber)|ana l)\b/gi,
  givenNames: list('fick mohr penner'),
};
