import type { Speller } from '../spelling.ts';
import { bareWord, hasMarker, isOneWord, isSeries, isTrueOrFalse, type Row } from './cells.ts';

export type Role = 'word' | 'hint' | 'meaning' | 'partOfSpeech' | 'date' | 'title' | 'other';

/** Alone on the first line, these are a heading even where they could be an answer. */
const WORD_HEADING =
  /^(words?|answers?|wordlist|spellings?|vocab|palabras?|respuestas?|mots?|wort|wörter|woord(en)?|parol[ae]|palavras?|слов[оа]|kelime(ler)?)$/;

const KIND_OF_WORDS = /^(Terms|Nouns|Verbs|Items|Names)$/;

const ROLES: [Role, RegExp][] = [
  ['word', WORD_HEADING],
  ['date', /^((fixed|puzzle|play|due)[ _]?)?(dates?|day|when|fechas?|día|datum|data|дата|tarih)\b/],
  ['meaning', /^(\S+[ _])?(d[eé]fini|meaning|descrip|signific|gloss(es)?$)|it means$/],
  ['hint', /^(\S+[ _])?(clues?|hints?|sentences?|examples?)$|^(used? (it )?)?in a sentence$/],
  ['hint', /^(pista|frase|ejemplo|oración|hinweis|satz|beispiel(satz)?|indice|exemple)$/],
  ['meaning', /^(def|bedeutung|значение|определение|anlam|tanım)$/],
  ['date', /^(дата|día)$/],
  ['partOfSpeech', /^(part[ _]?of[ _]?speech|pos|word[ _]?(class|type)|categoría gramatical)$/],
  ['title', /^(title|theme|título|tema)$/],
  [
    'word',
    /^((\S+[ _]){0,2}(words?|answers?|palabras?)|word list|(terms?|solutions?|guess(es)?|vocabulary|término))$/,
  ],
  ['other', /^(#|no|nr|n[º°]|id|number|notes?|comments?|category|level|week|notas?)$/],
];

const MAX_HEADING_ROWS = 12;

const nameIn = (cell: string): string =>
  bareWord(cell)
    .toLowerCase()
    .replace(/:$| ?\(.*\)$/, '');

export function roleOf(cell: string): Role | undefined {
  return cell.length > 40 ? undefined : ROLES.find(([, names]) => names.test(nameIn(cell)))?.[0];
}

const isLowerCase = (text: string): boolean => text === text.toLowerCase();
const filled = ({ cells }: Row): string[] => cells.filter(Boolean);

function caseOf(word: string): string {
  if (isLowerCase(word)) return 'lower';
  return word === word.toUpperCase() ? 'upper' : 'capital';
}

/** Whether one capitalised word stands over a column of numbers, dates or lower-case phrases. */
function namesItsColumn({ cells }: Row, below: Row[]): boolean {
  const isFact = (cell: string): boolean => /^\d|^\p{Ll}.* /u.test(cell);
  return cells.some((cell, column) => {
    const facts = below.flatMap((each) => each.cells[column] || []);
    return isOneWord(cell) && !isLowerCase(cell) && facts.length >= 3 && facts.every(isFact);
  });
}

/** Whether a cell heads hints, meanings or dates, unlike "date - a fruit" or "trace - a hint". */
function namesFacts({ cells }: Row, below: Row[]): boolean {
  const first = cells.findIndex(Boolean);
  return cells.some((cell, column) => {
    if (!/hint|meaning|date/.test(roleOf(cell) ?? '')) return false;
    if (column > first) return !/^(an?|the|for) /i.test(cell);
    return !below.every((each) => isOneWord(bareWord(each.cells[column])));
  });
}

/** Whether "level, title, plant" is one more row of a grid of words, though it could be a header. */
function isRowOfGrid(row: Row, above: Row[], below: Row[]): boolean {
  const cells = filled(row);
  const isAlike = (cell: string): boolean => isOneWord(cell) && caseOf(cell) === caseOf(cells[0]!);
  const isGrid = (some: string[]): boolean => some.length > 1 && some.every(isAlike);
  const rest = below.flatMap(filled);
  if (!isGrid(cells) || rest.filter(isAlike).length < rest.length * 0.8) return false;
  const namesWords = cells.some((cell) => /word|meaning|hint/.test(roleOf(cell) ?? ''));
  return !namesWords || above.map(filled).some((each) => isGrid(each) || isSeries(each));
}

/** Whether the row names the columns below it. `above` are the rows before it. */
function isHeader(row: Row, above: Row[], below: Row[], speller: Speller): boolean {
  const cells = filled(row);
  const roles = new Set(cells.map(roleOf).filter(Boolean));
  const words = cells.filter((cell) => !roleOf(cell) && speller.fits(bareWord(cell)));
  const isNamed = cells.some((cell) => WORD_HEADING.test(nameIn(cell)));
  if (below.length > 0 && isSeries(cells)) return true;
  if (isRowOfGrid(row, above, below)) return false;
  if ((words.length > 2 && !(isNamed && roles.size > 1)) || cells.some((cell) => /^\d/.test(cell)))
    return false;
  if (below.length === 0)
    return cells.every(roleOf) && (roles.size > 1 || WORD_HEADING.test(nameIn(cells[0]!)));
  if (roles.size > 1) return true;
  const dataAbove = above.filter((each) =>
    filled(each).some((cell) => speller.fits(bareWord(cell))),
  );
  if (dataAbove.length > 0) {
    // "Birds" and then "Word" are a title and a header; "apple" and then "words" are answers.
    const titles = dataAbove.map((each) => filled(each)[0]!);
    return isNamed && titles.length === 1 && ![...titles, cells[0]!].some(isLowerCase);
  }
  if (isNamed || (cells.length === 1 && KIND_OF_WORDS.test(cells[0]!))) return true;
  if (cells.length === 1) return false;
  const asksForWord = cells.some((cell) => roleOf(cell) === 'word' && !isOneWord(bareWord(cell)));
  return namesFacts(row, below) || asksForWord || namesItsColumn(row, below);
}

/** Whether a row at the top looks unlike the list below it. */
function isTitle(row: Row, below: Row[], speller: Speller): boolean {
  const wordIn = (each: Row): string | undefined => each.cells.map(bareWord).find(isOneWord);
  const word = wordIn(row);
  const [next] = below;
  if (!next || row.cells.some(isTrueOrFalse)) return false;
  if (!word || filled(row)[0]!.endsWith(':')) return true;
  if (isLowerCase(word) || filled(row).length > filled(next).length) return false;

  const cases = new Set(below.flatMap((each) => wordIn(each) ?? []).map(caseOf));
  const hasOwnCase = cases.size === 1 && !cases.has(caseOf(word));
  const hasGap = next.line > row.line + 1;
  const hasOnlyGap = hasGap && below.at(-1)!.line - next.line === below.length - 1;
  const isNumbered = (each: Row): boolean => hasMarker(`${filled(each)[0]} `);
  if (!isNumbered(row) && below.every(isNumbered)) return true;
  if (filled(row).length === 1 && below.every((each) => filled(each).length > 1)) {
    return hasOwnCase || hasGap || below.length > 1;
  }
  if (!speller.fits(word) && hasGap) return true;
  return (hasOwnCase && below.length >= 3) || (hasOnlyGap && cases.size === 1 && below.length >= 2);
}

/**
 * How many rows at the top are titles or headers. In the game's own files a word that fits is
 * never taken for a title, since where it stands in the file must not matter.
 */
export function countHeadingRows(rows: Row[], speller: Speller, isOwnFile = false): number {
  const top = rows.slice(0, MAX_HEADING_ROWS);
  const isOwnWord = (row: Row): boolean => {
    const [first = '', ...others] = filled(row);
    const fits = speller.fits(bareWord(first));
    const isName = !isLowerCase(first) && WORD_HEADING.test(nameIn(first));
    return isOwnFile && fits && !isName && !others.some(roleOf);
  };
  const firstWord = top.findIndex(isOwnWord);
  const candidates = firstWord < 0 ? top : top.slice(0, firstWord);
  const headers = candidates.map((row, index) =>
    isHeader(row, top.slice(0, index), rows.slice(index + 1, index + 40), speller),
  );
  let count = headers.indexOf(true) + 1;
  // Under a row of group names, or a title such as "Words", comes the real header.
  while (
    count > 0 &&
    headers[count] &&
    filled(top[count]!).length >= filled(top[count - 1]!).length
  ) {
    if (filled(top[count]!).filter(roleOf).length < 2 && isLowerCase(filled(top[count]!)[0]!))
      break;
    count++;
  }
  if (count > 0) return count;
  while (candidates[count] && isTitle(top[count]!, rows.slice(count + 1, count + 40), speller))
    count++;
  return count;
}
