import type { Language } from '../../core/language.ts';

const LATIN = 'abcdefghijklmnopqrstuvwxyz';
const QWERTY = 'qwertyuiop asdfghjkl zxcvbnm';

/** Each group of `folds` is a letter followed by those that are played as it. */
function letters(alphabet: string, rows: string, folds = ''): Omit<Language, 'code'> {
  const pairs = folds.split(' ').flatMap(([plain, ...marked]) => marked.map((m) => [m, plain]));
  return { alphabet, keyboard: rows.split(' '), fold: Object.fromEntries(pairs) };
}

/** The languages whose code is enough. Only English and Spanish also have copy and words. */
export const ALPHABETS: Record<string, Omit<Language, 'code'>> = {
  en: letters(LATIN, QWERTY),
  es: letters('abcdefghijklmnñopqrstuvwxyz', 'qwertyuiop asdfghjklñ zxcvbnm', 'aá eé ií oó uúü'),
  de: letters(`${LATIN}äöü`, 'qwertzuiopü asdfghjklöä yxcvbnm'),
  el: letters(
    'αβγδεζηθικλμνξοπρστυφχψω',
    'ερτυθιοπ ασδφγηξκλ ζχψωβνμ',
    'αά εέ ηή ιίϊΐ οό υύϋΰ ωώ σς',
  ),
  fr: letters(LATIN, 'azertyuiop qsdfghjklm wxcvbn', 'aàâä cç eéèêë iîï oôö uùûü yÿ'),
  it: letters(LATIN, QWERTY, 'aà eèé iìí oòó uùú'),
  nl: letters(LATIN, QWERTY, 'aáä eéèêë iï oóö uü'),
  pl: letters('aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż', `ąćęłńóśźż ${QWERTY}`),
  pt: letters(LATIN, QWERTY, 'aáàâã cç eéê ií oóôõ uúü'),
  ru: letters('абвгдежзийклмнопрстуфхцчшщъыьэюя', 'йцукенгшщзхъ фывапролджэ ячсмитьбю', 'её'),
  sv: letters(`${LATIN}åäö`, 'qwertyuiopå asdfghjklöä zxcvbnm', 'eé'),
  tr: letters('abcçdefgğhıijklmnoöprsştuüvyz', 'ertyuıopğü asdfghjklşi zcvbnmöç', 'aâ iî uû'),
  uk: letters('абвгґдеєжзиіїйклмнопрстуфхцчшщьюя', 'йцукенгшщзхї фівапролджєґ ячсмитьбю'),
};
