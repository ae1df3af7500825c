/** Digits, signs and Cyrillic or Greek letters, under the Latin letters they stand in for. */
const LOOKALIKES = '0134578@$!|+асеіјкорѕтухαικορτυ';
const STANDS_FOR = 'oieastbasiitaceijkopstyxaikoptu';

const PAIRS: Record<string, string> = { ß: 'ss', œ: 'oe', æ: 'ae' };

/** Lower case, without invisible characters, and without accents except on `letters`. */
export function plain(text: string, letters = ''): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^ -~]/gu, (sign) =>
      letters.includes(sign)
        ? sign
        : (PAIRS[sign] ?? sign.normalize('NFD').replace(/[\p{M}\p{Cf}]/gu, '')),
    );
}

/** What a plain token may be meant to say: itself, and itself with its disguises taken off. */
export function readings(token: string): string[] {
  if (!/[a-z]/.test(token)) return [token];
  const latin = [...token].map((sign) => STANDS_FOR[LOOKALIKES.indexOf(sign)] ?? sign).join('');
  const spellings = [token, latin];
  if (token.includes('1')) spellings.push(...readings(token.replaceAll('1', 'l')));
  if (token.includes('*')) spellings.push(...[...'aeiou'].map((v) => latin.replaceAll('*', v)));
  const unstretched = spellings.flatMap((text) => [
    text,
    text.replace(/(.)\1{2,}/g, '$1'),
    text.replace(/(.)\1{2,}/g, '$1$1'),
  ]);
  return [...new Set(unstretched)];
}

/** The ways to cut a name up: digits and signs may be letters or gaps, and so may capitals. */
export function tokenings(name: string, letters?: string): string[][] {
  return [name, name.replace(/(\p{Ll}{2})(?=\p{Lu}\p{Ll})/gu, '$1 ')]
    .map((text) => plain(text, letters))
    .flatMap((text) => [
      text.match(/\p{L}+/gu) ?? [],
      text.match(/[\p{L}\d@$!|+*]+/gu) ?? [],
      text.match(/[\p{L}@$](?:[\p{L}\d@$!|+*]*[\p{L}$])?/gu) ?? [],
    ]);
}
