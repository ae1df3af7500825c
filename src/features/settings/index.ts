import { brand, version } from 'virtual:brand';
import { isUnderWay, openDay } from '../../core/day-window.ts';
import { cleanText, NAME_LIMIT } from '../../core/names.ts';
import { practiceKey } from '../../games/word/saved-extras.ts';
import { wordRounds } from '../../games/word/saved.ts';
import { player } from '../../store/player.ts';
import { settings, type Settings } from '../../store/settings.ts';
import { card, choice, field, toggle } from '../../ui/controls.ts';
import { h } from '../../ui/dom.ts';
import { feedback } from '../../ui/feedback.ts';
import { say, warn } from '../../ui/messages.ts';
import type { ScreenContext } from '../../ui/screen.ts';
import { fill } from '../../ui/text.ts';
import copy from './copy/settings.json';
import { dataCard } from './data.ts';
import { installCard } from './install.ts';
import { reminderCard } from './reminder.ts';
import './settings.css';

type Switch = {
  [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never;
}[keyof Settings];

function switchFor(name: Switch, after?: (on: boolean) => void): HTMLElement {
  const change = (on: boolean): void => {
    settings.change({ [name]: on });
    after?.(on);
  };
  const row = toggle(copy[name], settings.get()[name], change, copy[`${name}Help`]);
  row.querySelector('input')!.name = name;
  return row;
}

async function sayWhenItApplies(): Promise<void> {
  const day = openDay(new Date(), (key) => wordRounds.peek('daily', key));
  const friends = await wordRounds.list('custom');
  const games = [
    wordRounds.peek('daily', day),
    wordRounds.peek('practice', practiceKey.get()),
    ...friends,
  ];
  if (games.some(isUnderWay)) say(copy.nextGame);
}

function nameField(): HTMLElement {
  const save = (): void => {
    const name = cleanText(box.value, NAME_LIMIT, brand.language.code);
    if (name || !box.value.trim()) player.set({ ...player.get(), name });
  };
  const check = (): void => {
    if (box.value.trim() && !cleanText(box.value, NAME_LIMIT, brand.language.code))
      warn(copy.nameRefused);
  };
  const box = h('input', {
    autocomplete: 'nickname',
    maxlength: NAME_LIMIT,
    value: player.get().name,
    oninput: save,
    onchange: check,
  });
  return field(copy.name, box, copy.nameHelp);
}

const gameCard = (): HTMLElement =>
  card(
    copy.game,
    switchFor('hard', (on) => {
      if (!on) settings.change({ strict: false });
      void sayWhenItApplies();
    }),
    switchFor('strict', (on) => {
      if (on) settings.change({ hard: true });
      void sayWhenItApplies();
    }),
    switchFor('swapKeys'),
  );

const aboutCard = (): HTMLElement =>
  card(
    copy.about,
    h('p', {}, fill(copy.version, { name: brand.name, version })),
    h('p', { class: 'soft' }, copy.credits),
    h('a', { href: 'credits.txt', target: '_blank' }, copy.licences),
  );

/** Strict mode includes hard mode, so each switch can move the other; so can another tab. */
function showStoredSettings(root: HTMLElement): void {
  const now = settings.get();
  for (const box of root.querySelectorAll<HTMLInputElement>('input[type=checkbox][name]')) {
    box.checked = now[box.name as Switch];
  }
}

export default function settingsScreen(context: ScreenContext): void {
  const { root, signal, setHeading } = context;
  const { theme, motion } = settings.get();
  const themes = { system: copy.system, light: copy.light, dark: copy.dark };
  const motions = { system: copy.system, reduced: copy.reduced, full: copy.full };
  const column = (...cards: HTMLElement[]): HTMLElement => h('div', { class: 'stack' }, cards);
  const look = card(
    copy.look,
    switchFor('contrast'),
    choice(copy.theme, themes, theme, (chosen) => settings.change({ theme: chosen })),
    choice(copy.motion, motions, motion, (chosen) => settings.change({ motion: chosen })),
    switchFor('sound', () => feedback('high')),
    switchFor('haptics', () => feedback('key')),
  );
  const sharing = card(
    copy.sharing,
    nameField(),
    switchFor('shareAddress'),
    switchFor('shareInWords'),
  );
  setHeading(copy.title);
  root.append(
    h(
      'div',
      { class: 'page settings' },
      column(gameCard(), look, sharing),
      column(reminderCard(), installCard(signal), dataCard(context), aboutCard()),
    ),
  );
  settings.watch(() => showStoredSettings(root), signal);
}
