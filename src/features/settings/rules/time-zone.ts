const MINUTE = 60_000;
const WEEK = 7 * 24 * 60 * MINUTE;
/** Every date falls on every weekday within this time, which proves or refutes a yearly rule. */
const YEARS = 12;
const WEEKDAYS = ['SU', 'MO', 'TU', 'WE', 'TH', 'FR', 'SA'];

/** A change of the clocks. Offsets are like `+0100`, and the UTC fields of `at` hold local time. */
interface Change {
  from: string;
  to: string;
  at: Date;
}

const stamp = ({ at }: Change): string => at.toISOString().slice(0, 19).replace(/[-:]/g, '');

function offsetsIn(timeZone: string): (time: number) => string {
  const format = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  return (time) => format.format(time).split('GMT')[1]!.replace(':', '') || '+0000';
}

function changesFrom(start: number, offsetAt: (time: number) => string): Change[] {
  const changes: Change[] = [];
  for (let week = 0; week < YEARS * 52; week++) {
    let before = start + week * WEEK;
    let after = before + WEEK;
    const [from, to] = [offsetAt(before), offsetAt(after)];
    if (from === to) continue;
    while (after - before > MINUTE) {
      const middle = before + Math.floor((after - before) / MINUTE / 2) * MINUTE;
      if (offsetAt(middle) === from) before = middle;
      else after = middle;
    }
    const minutes = Math.trunc(Number(from) / 100) * 60 + (Number(from) % 100);
    changes.push({ from, to, at: new Date(after + minutes * MINUTE) });
  }
  return changes;
}

/** The rules that a change fits, such as the last, or the fourth, Sunday in March. */
function rulesOf({ at }: Change): string[] {
  const isLast = new Date(at.getTime() + WEEK).getUTCMonth() !== at.getUTCMonth();
  return [...(isLast ? [-1] : []), Math.ceil(at.getUTCDate() / 7)].map(
    (nth) => `FREQ=YEARLY;BYMONTH=${at.getUTCMonth() + 1};BYDAY=${nth}${WEEKDAYS[at.getUTCDay()]}`,
  );
}

/** Changes between the same two offsets. Outlook follows only a rule, so dates are the last resort. */
function observance(changes: Change[]): string[] {
  const first = changes[0]!;
  const kind = Number(first.to) > Number(first.from) ? 'DAYLIGHT' : 'STANDARD';
  const rule =
    changes.length >= YEARS - 1 &&
    rulesOf(first).find((one) => changes.every((change) => rulesOf(change).includes(one)));
  return [
    `BEGIN:${kind}`,
    `DTSTART:${stamp(first)}`,
    `TZOFFSETFROM:${first.from}`,
    `TZOFFSETTO:${first.to}`,
    ...(rule ? [`RRULE:${rule}`] : changes.map((change) => `RDATE:${stamp(change)}`)),
    `END:${kind}`,
  ];
}

/** The iCalendar description of an IANA zone from `now` on, which a file that names it must hold. */
export function zoneLines(zone: string, now: Date): string[] {
  const offsetAt = offsetsIn(zone);
  const start = Date.UTC(now.getUTCFullYear() - 1, 0);
  const changes = changesFrom(start, offsetAt);
  if (!changes.some(({ at }) => at.getUTCFullYear() < now.getUTCFullYear()))
    changes.unshift({ from: offsetAt(start), to: offsetAt(start), at: new Date(start) });
  const offsets = ({ from, to }: Change): string => from + to;
  const observances = [...new Set(changes.map(offsets))].flatMap((pair) =>
    observance(changes.filter((change) => offsets(change) === pair)),
  );
  return ['BEGIN:VTIMEZONE', `TZID:${zone}`, ...observances, 'END:VTIMEZONE'];
}
