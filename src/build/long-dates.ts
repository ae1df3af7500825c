/**
 * Each month's long date, such as `December {day}, {year}`. Today fills these in, because a page's
 * first use of Intl.DateTimeFormat costs a slow phone about 100 ms.
 */
export function longDates(language: string): string[] {
  const format = new Intl.DateTimeFormat(language, {
    dateStyle: 'long',
    calendar: 'gregory',
    timeZone: 'UTC',
  });
  return Array.from({ length: 12 }, (_, month) =>
    format
      .formatToParts(Date.UTC(2026, month, 15))
      .map(({ type, value }) => (type === 'day' || type === 'year' ? `{${type}}` : value))
      .join(''),
  );
}
