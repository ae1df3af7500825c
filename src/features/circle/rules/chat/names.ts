import { memoize } from '../memoize.ts';

export const NAME_LIMIT = 60;

/** Words that people put on a line of their own, or before a colon, and that are nobody's name. */
const TALK = new Set(
  `a again ah all almost also amazing and another answer argh at awful bad barely best better boo
  boom brutal but bye can cheers close congrats congratulations crap damn day did difficult done
  easy edit edited eek evening everyone fail finally first fine for forgot friday from fun fyi gif
  go goes good got great guess ha haha hard has have hello here hey hi hint hmm horrible how i i'm
  if image impossible is it it's its just last late later link lmao lol look luck lucky meh message
  messages mine monday morning my nailed new next nice night no nope not note now of oh ok okay omg
  one oof oops ouch perfect phew photo pretty ps puzzle read really reminder replies reply
  result results ridiculous rough rubbish rude same saturday score scores see sent delivered sigh
  so solved sorry spoiler sticker still streak stuck sunday thank thanks that that's then this
  thursday time tip today today's tomorrow too tough tricky try tuesday ugh unlucky update very
  video warning was wednesday well what whew whoa why win with woo woohoo wordlebot wow yay yeah yep
  yes yesterday yesterday's yikes your
  ages annoying attempt awesome bah bingo birthday blimey brilliant christmas cool dang darn disaster
  doh enter evil excellent fantastic fluke genius gosh grr gutted happy here's hooray hurray impressive
  incredible jeez lovely meanwhile merry nasty nearly nightmare outrageous right sheesh
  shocking sneaky success superb terrible there there's took turn typical unbelievable unfair weird
  whoops wonderful woof yesss yuck attachments reactions tapbacks
  adiós ayer bien bravo buenas bueno buenos casi difícil fácil fin gracias hola hoy jaja jajaja mío
  nota por resultado uf uff vale vamos
  bonjour enfin merci ouf salut voilà danke endlich guten hallo heute knapp moin morgen puh
  bom ciao grazie hoje obrigado oggi ufa`.split(/\s+/),
);

const NAME_LIKE = /^[~@]?[\p{L}\p{M}\p{N}\p{Extended_Pictographic}\p{Join_Control} _.,'’()&-]+$/u;
const PHONE = /^\+\d[\d ()‑-]{6,20}$/;
/** Talk by itself, but the start of a name before another capital: Ha Nguyen, Oh Min-jun. */
const ALSO_NAMES = /^(?:Ah|Go|Ha|My|Oh|So|Win) \p{Lu}/u;
const PARTICLES = /^(?:al|bin|da|de|del|den|der|di|do|dos|du|el|la|le|ten|ter|van|von|y)$/;

export const isPhoneNumber = (name: string): boolean => PHONE.test(name);

export const isTalk = (word: string): boolean =>
  TALK.has(
    word
      .toLowerCase()
      .replaceAll('’', "'")
      .replace(/[.,]+$/, ''),
  );

/** A name as it is kept: without the marks that an app puts round it. Null if nothing is left. */
export const tidyName = memoize((raw): string | null => {
  const name = raw
    .slice(0, NAME_LIMIT * 4)
    .replace(/[\p{Cc}\p{Cs}]/gu, ' ')
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, '')
    .trim()
    .replace(/^~ *(.?)/, (_, first: string) => first && `~ ${first}`)
    .replace(/ in reply to .*$| \((?:pinned|edited)\)$|(?<=^You) sent$/, '')
    .replace(/^(\*\*?)(.+)\1$/, '$2')
    .replace(/(?<=\S)(?: ?:[a-z\d_+-]{2,40}:)+$/, '')
    .replaceAll('‑', '-')
    .replace(/ {2,}/g, ' ')
    .normalize('NFC');
  return (name.length > NAME_LIMIT ? [...name].slice(0, NAME_LIMIT).join('') : name).trim() || null;
});

/** WhatsApp puts a tilde before someone who is not in the contacts. */
export const withoutTilde = (name: string): string =>
  name.startsWith('~ ') ? name.slice(2) : name;

/** The names with a tilde that stand beside the same name without one, and so are someone else's. */
export function namesakes(rows: readonly { player: string | null }[]): string[] {
  const names = new Set(rows.map(({ player }) => player ?? ''));
  return [...names].filter((name) => name !== withoutTilde(name) && names.has(withoutTilde(name)));
}

/** `proper` is written as names are; `possible` could be a handle, but could be talk. */
export type Likeness = 'proper' | 'possible' | null;

/** How much a text looks like a name, for layouts that have nothing firmer to go on. */
export const nameLikeness = memoize((text): Likeness => {
  if (text.length > 40) return null;
  if (isPhoneNumber(text)) return 'proper';
  if (!NAME_LIKE.test(text) || /\p{Ll}{3}\.$/u.test(text)) return null;
  const words = text.split(' ').filter((word) => /\p{L}/u.test(word));
  if (words.length === 0 || words.length > 4) return null;
  if (isTalk(words[ALSO_NAMES.test(text) ? 1 : 0] ?? '')) return null;
  const lowerCase = words.filter((word) => /^\p{Ll}/u.test(word));
  if (lowerCase.every((word) => PARTICLES.test(word))) return 'proper';
  return words.length <= 3 && !text.includes(',') && !words.some(isTalk) ? 'possible' : null;
});

/** The share of a label's words that are talk. A label that is too long for a name is all talk. */
export function talkShare(label: string): number {
  const words = label.match(/[\p{L}\p{M}'’]+/gu) ?? [];
  if (words.length > 6 || /\d ?[\dX]\/\d|https?$|[?“"]/.test(label)) return 1;
  return words.filter(isTalk).length / (words.length || 1);
}
