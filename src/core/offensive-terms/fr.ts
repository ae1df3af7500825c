import { list, withEndings, type Terms } from './terms.ts';

export const terms: Terms = {
  words: [
    ...withEndings(
      `bamboula batard bicot bite boche bordel bougnoul bougnoule branleur branleuse branlette catin
      chatte chiasse chieur chieuse chinetoque chiotte con conasse connard connasse conne connerie
      couille couillon cul enfoire fiotte garce gouine grognasse lopette merde merdeuse merdique
      mongolien nazi negre negresse negro niakoue nichon pd pede pedophile petasse porno
      pouffiasse poufiasse putain pute rital salaud salop salopard salope tafiole tantouze
      tapette tarlouze travelo triso vagin youpin youpine`,
      's',
    ),
    ...withEndings('branle chie nique pisse', 'e ent es r s z'),
    ...list('anal baisee baisees fdp foutre foutu foutue foutus merdeux ntm penis'),
  ],
  roots: /(?<![a-z]{2})encul|emmerd|connard|filsdepute|fuck|nigger|hitler/,
  joiners: list('gros grosse mere sale suce tamere'),
  twoSided: withEndings('batard chatte hitler nazi tapette', 's'),
  aimed: /\b(?:ma|ta|sale|grosse?|espece de|es une?|heil) _/,
  phrases: /\b(?:culs?\Wde\W(?:sac|poule)|pique\Wniqu\w+|chili con carne|ana l)\b/gi,
};
