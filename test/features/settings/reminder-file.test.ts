import ICAL from 'ical.js';
import { expect, it } from 'vitest';
import { reminderFile } from '../../../src/features/settings/rules/reminder-file.ts';

const reminder = {
  id: 'sprout',
  title: `Play Sprout; sow, reap \\ ${'🌱ñ'.repeat(30)}\nEND:VEVENT`,
  address: 'https://example.org/sprout/',
  firstDay: '2027-03-27',
  time: '07:30',
  zone: 'Europe/London',
  madeAt: new Date('2027-03-27T12:00:00Z'),
};

const eventOf = (text) =>
  new ICAL.Event(new ICAL.Component(ICAL.parse(text)).getFirstSubcomponent('vevent'));

it('rings at the same clock time every day', () => {
  const event = eventOf(reminderFile(reminder));
  const times = event.iterator();
  expect([1, 2, 3].map(() => times.next().toString())).toEqual(
    [27, 28, 29].map((date) => `2027-03-${date}T07:30:00`),
  );
  expect(event.component.getFirstPropertyValue('rrule').isFinite()).toBe(false);
  const alarm = event.component.getFirstSubcomponent('valarm');
  expect(alarm.getFirstPropertyValue('trigger').toSeconds()).toBe(0);
});

it('keeps any name as text, on lines of at most 75 bytes', () => {
  const text = reminderFile(reminder);
  expect(eventOf(Buffer.from(text).toString()).summary).toBe(reminder.title);
  expect(Math.max(...text.split('\r\n').map((line) => Buffer.byteLength(line)))).toBeLessThan(76);
});

it('makes a later file a revision of the same event', () => {
  const later = { ...reminder, time: '21:00', madeAt: new Date('2027-03-27T12:05:00Z') };
  const [first, second] = [reminder, later].map(reminderFile).map(eventOf);
  expect(second.uid).toBe(first.uid);
  expect(second.sequence).toBeGreaterThan(first.sequence);
});

it.each([
  'Europe/London',
  'America/St_Johns',
  'Australia/Lord_Howe',
  'America/Santiago',
  'Africa/Casablanca',
  'Asia/Jerusalem',
  'Asia/Kathmandu',
  'UTC',
])('rings at 07:30 in %s for years, by the file’s own account of the zone', (zone) => {
  const clock = new Intl.DateTimeFormat('en-GB', { timeZone: zone, timeStyle: 'short' });
  const event = eventOf(reminderFile({ ...reminder, zone }));
  expect(event.startDate.zone.tzid).toBe(zone);
  const times = event.iterator();
  const rings = Array.from({ length: 1500 }, () => clock.format(times.next().toJSDate()));
  expect(new Set(rings)).toEqual(new Set(['07:30']));
});

it('gives summer time as a yearly rule, which is all that Outlook follows', () => {
  expect(reminderFile({ ...reminder, zone: 'America/New_York' })).toMatch(
    /DAYLIGHT\r\nDTSTART:20260308T020000\r\n.*\r\n.*\r\nRRULE:FREQ=YEARLY;BYMONTH=3;BYDAY=2SU/,
  );
  expect(reminderFile(reminder)).toContain('RRULE:FREQ=YEARLY;BYMONTH=10;BYDAY=-1SU');
});
