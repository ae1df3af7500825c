import { addDays, daysBetween, isDay, type Day } from '../../../../core/calendar.ts';
import { memoize } from '../memoize.ts';

export const TIME = String.raw`\d{1,2}(?:[:.：]| ?h ?|[時时点點시] ?)\d\d(?:[:.]\d\d)?`;
export const DATE = String.raw`\d{1,4}(?:[./-] ?|[年년] ?)\d{1,2}(?:[./-] ?|[月월] ?)\d{1,4}`;
const SHORT_DATE = String.raw`\d{1,2}[./-]\d{1,2}`;

export const HAS_DATE = new RegExp(DATE);
/** Nearly every export's stamp, which needs no closer look. */
const PLAIN_STAMP = /^\d{1,4}[./-]\d\d?[./-]\d{1,4},? \d\d?:\d\d(?::\d\d)?(?: [ap]m)?$/i;
const HAS_TIME = new RegExp(String.raw`(?<!\d)${TIME}(?!\d)`);
const DATE_AND_TIME = new RegExp(String.raw`${DATE}\D.{0,24}?${TIME}|${TIME}\D.{0,16}?${DATE}`);
const DAY_AND_TIME = new RegExp(
  String.raw`${SHORT_DATE}\D.{0,8}?${TIME}|${TIME}\D.{0,8}?${SHORT_DATE}`,
);
const STAMP_CHARACTERS = /^[\p{L}\d][\p{L}\p{M}\d ,./:：'’()+،\-–]{3,55}$/u;
const ENDS_STAMP = /[:：](?: |$)| [-–] \D/;
const WORD = /[\p{L}\p{M}]+/gu;
/** Chinese, Japanese and Korean run their date words together. */
const UNSPACED =
  /^[年月日時时点點分秒上下中午前後凌晨清早晚傍今昨天星期周週曜一二三四五六火水木金土년월일시분오전후늘어제요화수목금토]+$/;

const LOCALES =
  'en es pt fr de it nl sv da nb fi pl cs sk hu ro hr bg ru uk el tr id ms vi hi ar he fa lt ca th';
/** Words of a time stamp that `Intl` does not supply. */
const JOINING_WORDS =
  'kl las les alle ore klo uhr saat pukul lúc kor godz dziś astăzi sept vorm nachm utc gmt ago last เวลา';

interface Vocabulary {
  words: Set<string>;
  months: Map<string, number>;
  /** How many days back "today" and "yesterday" are. */
  daysAgo: Map<string, number>;
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(WORD) ?? [];

function learn(locales: string[]): Vocabulary {
  const known: Vocabulary = {
    words: new Set(wordsOf(JOINING_WORDS)),
    months: new Map(),
    daysAgo: new Map(),
  };
  for (const locale of locales) {
    for (const width of ['short', 'long'] as const) {
      const parts = { weekday: width, month: width, day: 'numeric', hour: 'numeric' } as const;
      const format = new Intl.DateTimeFormat(locale, {
        ...parts,
        calendar: 'gregory',
        timeZone: 'UTC',
      });
      for (let month = 1; month <= 12; month++) {
        // The first days of a year's months fall on all seven weekdays.
        for (const { type, value } of format.formatToParts(
          Date.UTC(2025, month - 1, 1, month * 2 - 1),
        )) {
          const words = wordsOf(value);
          words.forEach((word) => known.words.add(word));
          const name = words.at(-1);
          if (type === 'month' && name && !known.months.has(name)) known.months.set(name, month);
        }
      }
    }
    const relative = new Intl.RelativeTimeFormat(locale, { numeric: 'auto' });
    for (const days of [0, 1]) {
      const words = wordsOf(relative.format(-days, 'day'));
      words.forEach((word) => known.words.add(word));
      known.daysAgo.set(words.join(' '), days);
    }
  }
  return known;
}

let learnt: Vocabulary | undefined;
/** Learnt on first need: most exports have dates in figures only. */
const vocabulary = (): Vocabulary => (learnt ??= learn(LOCALES.split(' ')));

const isDateWord = (word: string): boolean => UNSPACED.test(word) || vocabulary().words.has(word);

/** `dated` has a day and a time; `partial` has only one of them, as ordinary talk often does. */
export type StampKind = 'dated' | 'partial';

const kindOfShape = memoize((shape): StampKind | null => {
  // Discord copies a hidden long date straight after the time.
  const text = shape.replace(/(?<=0 ?[AP]M)(?=\p{Lu})/u, ' ');
  const timed = HAS_TIME.test(text);
  if (!(timed || HAS_DATE.test(text)) || !STAMP_CHARACTERS.test(text) || /0{7}/.test(text))
    return null;
  const words = wordsOf(text);
  const long = words.filter((word) => word.length > 2);
  // Figures vouch for a few unknown words after them, such as "in the evening", but not for a name.
  const inFigures = /^\d\P{Lu}*(?:[AP]M)?\P{Lu}*$/u.test(text) && DATE_AND_TIME.test(text);
  if (inFigures && long.length <= 3) return 'dated';
  // A short word joins two parts, as "at" does; in front it could be a name.
  const opensWithWord = /^\D/.test(text);
  if (!long.every(isDateWord) || (opensWithWord && !isDateWord(words[0]!))) return null;
  const named = long.length > 0 || (opensWithWord && vocabulary().daysAgo.has(words[0]!));
  return timed && (named || DAY_AND_TIME.test(text) || DATE_AND_TIME.test(text))
    ? 'dated'
    : 'partial';
});

const kindOfText = memoize((text) =>
  ENDS_STAMP.test(text) ? null : kindOfShape(text.replace(/\d/g, '0')),
);

/** Whether the whole of a text is a message's time stamp, in any locale. */
export const stampKind = (text: string): StampKind | null =>
  PLAIN_STAMP.test(text)
    ? 'dated'
    : text.length > 56 || text.includes('—')
      ? null
      : kindOfText(text);

const inFiguresFirst = memoize(
  (shape) =>
    /^\D?\d/.test(shape) &&
    STAMP_CHARACTERS.test(shape) &&
    DATE_AND_TIME.test(shape) &&
    wordsOf(shape).length <= 4,
);

/** The same for a text that brackets or a dash set off, which vouches for words of any language. */
export const enclosedStampKind = (text: string): StampKind | null =>
  PLAIN_STAMP.test(text) ||
  (HAS_DATE.test(text) && !ENDS_STAMP.test(text) && inFiguresFirst(text.replace(/\d/g, '0')))
    ? 'dated'
    : stampKind(text);

export type DateOrder = 'dayFirst' | 'monthFirst';

function toDay(year: number, month: number, day: number): Day[] {
  const full = year < 100 ? 2000 + year : year > 2500 ? year - 543 : year;
  const text = `${full}-${String(month).padStart(2, '0')}-${String(day).padStart(2, '0')}`;
  return isDay(text) ? [text] : [];
}

const figuresOf = (text: string): number[] | undefined =>
  HAS_DATE.exec(text)?.[0].split(/\D+/).map(Number);

/** The order that a date proves its writer to use, if it proves one. */
export function orderOf(text: string): DateOrder | undefined {
  const [first = 0, second = 0] = figuresOf(text) ?? [];
  if (first > 31) return undefined;
  if (first > 12) return 'dayFirst';
  return second > 12 ? 'monthFirst' : undefined;
}

/** Every day that a written date could mean, month first before day first. */
export function possibleDays(text: string, order?: DateOrder): Day[] {
  const [first, second, third] = figuresOf(text) ?? [];
  if (first !== undefined && second !== undefined && third !== undefined) {
    if (first > 31) return toDay(first, second, third);
    const monthFirst = order === 'dayFirst' ? [] : toDay(third, first, second);
    const dayFirst = order === 'monthFirst' ? [] : toDay(third, second, first);
    return [...new Set([...monthFirst, ...dayFirst])];
  }
  const untimed = text.replace(HAS_TIME, '');
  const year = /\b\d{4}\b/.exec(untimed)?.[0];
  const day = /\b\d{1,2}(?!\d)/.exec(untimed)?.[0];
  if (!year || !day) return [];
  const month = wordsOf(text)
    .map((word) => vocabulary().months.get(word))
    .findLast(Boolean);
  return month ? toDay(Number(year), month, Number(day)) : [];
}

/** The day on which a message was sent, where its stamp leaves no doubt. */
export function dayOfStamp(stamp: string, order?: DateOrder, today?: Day): Day | undefined {
  const days = possibleDays(stamp, order);
  if (days.length > 0) return days.length === 1 ? days[0] : undefined;
  if (!today || !stamp) return undefined;
  const words = ` ${wordsOf(stamp).join(' ')} `;
  const ago = [...vocabulary().daysAgo].find(([phrase]) => words.includes(` ${phrase} `))?.[1];
  return ago === undefined ? undefined : addDays(today, -ago);
}

/** A puzzle's written date: the reading nearest to its message, else the publisher's month first. */
export function dayOfPuzzle(written: string, sent: Day | undefined): Day | undefined {
  const days = possibleDays(written);
  if (!sent) return days[0];
  const distance = (day: Day): number => Math.abs(daysBetween(day, sent));
  return days.sort((one, other) => distance(one) - distance(other))[0];
}
