import { buttons } from '../../../ui/button.ts';
import { card, field, soft } from '../../../ui/controls.ts';
import type { Child } from '../../../ui/dom.ts';
import { errorLine, form, select, submit } from '../../../ui/form.ts';
import { say } from '../../../ui/messages.ts';
import copy from '../copy/online-circle.json';
import type { LiveCircle } from '../rules/live.ts';
import { fieldPair } from '../view/forms.ts';
import { ask } from './requests.ts';

export const deviceZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;

export const zoneText = (zone: string): string => zone.replaceAll('_', ' ');

export const hourText = (hour: number): string => `${String(hour).padStart(2, '0')}:00`;

export function zoneSelect(chosen: string): HTMLSelectElement {
  const zones = new Set([chosen, 'UTC', ...Intl.supportedValuesOf('timeZone')]);
  return select(
    [...zones].map((zone) => [zone, zoneText(zone)]),
    chosen,
  );
}

const hourSelect = (chosen: number): HTMLSelectElement =>
  select(
    Array.from({ length: 24 }, (_, hour) => [String(hour), hourText(hour)]),
    String(chosen),
  );

export function hoursCard(live: LiveCircle): Child {
  const zone = zoneSelect(live.hours.zone);
  const [play, results] = [hourSelect(live.hours.playFrom), hourSelect(live.hours.resultsFrom)];
  const error = errorLine();
  async function save(): Promise<void> {
    const hours = { zone: zone.value, playFrom: +play.value, resultsFrom: +results.value };
    error.textContent = hours.playFrom > hours.resultsFrom ? copy.badHours : '';
    if (!error.textContent && (await ask(live, 'PUT', '/hours', hours))) say(copy.hoursSaved);
  }
  return card(
    copy.hours,
    form(
      save,
      field(copy.zone, zone),
      fieldPair(field(copy.playFrom, play), field(copy.resultsFrom, results)),
      soft(copy.hoursHelp),
      error,
      buttons(submit(copy.saveHours)),
    ),
  );
}
