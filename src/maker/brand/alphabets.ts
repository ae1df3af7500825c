import type { Language } from '../../core/language.ts';

const LATIN = 'abcdefghijklmnopqrstuvwxyz';
const QWERTY = 'qwertyuiop asdfghjkl zxcvbnm';

/** Each group of `folds` is a letter followed by those that are played as it, or "oe:œ". */
function letters(alphabet: string, rows: string, folds = ''): Omit<Language, 'code'> {
  const pairs = folds.split(' ').flatMap((group) => {
    const [plain, ...marked] = group.includes(':') ? group.split(':') : group;
    return marked.map((letter) => [letter, plain]);
  });
  return { alphabet, keyboard: rows.split(' '), fold: Object.fromEntries(pairs) };
}

/** The languages whose code is enough. Only some also have copy and words. */
export const ALPHABETS: Record<string, Omit<Language, 'code'>> = {
  en: letters(LATIN, QWERTY),
  es: letters('abcdefghijklmnñopqrstuvwxyz', 'qwertyuiop asdfghjklñ zxcvbnm', 'aá eé ií oó uúü'),
  de: letters(`${LATIN}äöü`, 'qwertzuiopü asdfghjklöä yxcvbnm', 'ss:ß'),
  el: letters(
    'αβγδεζηθικλμνξοπρστυφχψω',
    'ερτυθιοπ ασδφγηξκλ ζχψωβνμ',
    'αά εέ ηή ιίϊΐ οό υύϋΰ ωώ σς',
  ),
  fr: letters(LATIN, 'azertyuiop qsdfghjklm wxcvbn', 'aàâä cç eéèêë iîï oôö uùûü yÿ oe:œ ae:æ'),
  it: letters(LATIN, QWERTY, 'aà eèé iìí oòó uùú'),
  nl: letters(LATIN, QWERTY, 'aáä eéèêë iï oóö uü ij:ĳ'),
  pl: letters('aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż', `ąćęłńóśźż ${QWERTY}`),
  pt: letters(LATIN, QWERTY, 'aáàâã cç eéê ií oóôõ uúü'),
  ru: letters('абвгдежзийклмнопрстуфхцчшщъыьэюя', 'йцукенгшщзхъ фывапролджэ ячсмитьбю', 'её'),
  sv: letters(`${LATIN}åäö`, 'qwertyuiopå asdfghjklöä zxcvbnm', 'eé'),
  tr: letters('abcçdefgğhıijklmnoöprsştuüvyz', 'ertyuıopğü asdfghjklşi zcvbnmöç', 'aâ iî uû'),
  uk: letters('абвгґдеєжзиіїйклмнопрстуфхцчшщьюя', 'йцукенгшщзхї фівапролджєґ ячсмитьбю'),
};
