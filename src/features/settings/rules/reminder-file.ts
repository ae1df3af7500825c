import type { Day } from '../../../core/calendar.ts';
import { zoneLines } from './time-zone.ts';

export interface Reminder {
  /** The same for each file of one game, so that a new time replaces the old event. */
  id: string;
  title: string;
  address: string;
  firstDay: Day;
  /** `HH:MM`. */
  time: string;
  /** An IANA name, such as `Europe/London`. */
  zone: string;
  madeAt: Date;
}

/** RFC 5545 allows a line 75 bytes. */
const LINE_BYTES = 75;

const escaped = (text: string): string =>
  text.replace(/[\\;,]/g, '\\$&').replace(/\r\n?|\n/g, '\\n');

const digits = (text: string): string => text.replace(/[-:]/g, '');

function folded(line: string): string {
  let text = '';
  let used = 0;
  for (const letter of line) {
    const code = letter.codePointAt(0)!;
    const bytes = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    if (used + bytes > LINE_BYTES) [text, used] = [`${text}\r\n `, 1];
    text += letter;
    used += bytes;
  }
  return `${text}\r\n`;
}

/** An iCalendar event that repeats daily. Outlook and Google Calendar need its time to have a zone. */
export function reminderFile(reminder: Reminder): string {
  const { id, title, address, firstDay, time, zone, madeAt } = reminder;
  const lines = [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    `PRODID:-//${id}//Daily reminder//EN`,
    ...zoneLines(zone, madeAt),
    'BEGIN:VEVENT',
    `UID:daily-reminder-${id}`,
    `DTSTAMP:${digits(madeAt.toISOString().slice(0, 19))}Z`,
    `SEQUENCE:${Math.floor(madeAt.getTime() / 60_000)}`,
    `DTSTART;TZID=${zone}:${digits(`${firstDay}T${time}`)}00`,
    'DURATION:PT5M',
    'RRULE:FREQ=DAILY',
    `SUMMARY:${escaped(title)}`,
    `DESCRIPTION:${escaped(address)}`,
    `URL:${address}`,
    'TRANSP:TRANSPARENT',
    'BEGIN:VALARM',
    'ACTION:DISPLAY',
    `DESCRIPTION:${escaped(title)}`,
    'TRIGGER:PT0S',
    'END:VALARM',
    'END:VEVENT',
    'END:VCALENDAR',
  ];
  return lines.map(folded).join('');
}
