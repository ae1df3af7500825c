import { list, type Terms } from './terms.ts';

const withPlural = (noun: string): string[] => [noun, noun + (noun.endsWith('n') ? 'es' : 's')];

const NOUNS = list(`
  boluda boludo bollera cabron cabrona cagada cagon carajo chingada chingado chingon chocho cojon
  coño culera culero culiao culo follada follador furcia gilipolla hijoputa huevon jodida jodido
  joto malparida malparido mamada mamon marica maricon mierda nazi negrata pajero pelotuda
  pelotudo pendeja pendejo polla porno puta putada putita putito puto puton ramera sudaca tortillera
  travelo vagina verga zorra`);

const FORMS = list(`
  anal caga cagan cagar cagas cago chinga chingan chingar chingas chingo chingue conchatumadre folla
  follado follame follan follando follar follas follo hdp jode joden joder jodes jodete jodiendo
  putear`);

export const terms: Terms = {
  letters: 'ñ',
  words: [...NOUNS.flatMap(withPlural), ...FORMS],
  roots: /gilipoll|hij[oa](?:de|e)?puta|mierda|pendej|maricon/,
  joiners: list('cara chupa come gran hija hijo madre tu'),
  twoSided: list('chocho nazi zorra').flatMap(withPlural),
  aimed: /\b(?:mi|tu|eres una?|menud[oa]|maldit[oa]|pedazo de) _/,
  phrases: /\b(?:ana l|jo de)\b/gi,
};
