import { brand, version } from 'virtual:brand';
import { cleanName, NAME_LIMIT } from '../../core/names.ts';
import type { Settings } from '../../core/settings.ts';
import { smallPrint } from '../../host/publisher.ts';
import type { OnlineSettings } from '../../online/in-settings.ts';
import { settings } from '../../store/settings.ts';
import { card, choice, field, soft, toggle } from '../../ui/controls.ts';
import { h, type Child } from '../../ui/dom.ts';
import { feedback } from '../../ui/feedback.ts';
import { isFramed } from '../../ui/frame.ts';
import { say, warn } from '../../ui/messages.ts';
import type { ScreenContext } from '../../ui/screen.ts';
import { fill } from '../../ui/text.ts';
import settingsCopy from './copy/settings.json';
import colourCopy from './copy/tile-colours.json';
import { dataCard } from './data.ts';
import { installCard } from './install.ts';
import { reminderCard } from './reminder.ts';
import './settings.css';

const copy = { ...settingsCopy, ...colourCopy };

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

function nameField(): HTMLElement {
  /** What a refused name falls back to, since its first letters were saved as they were typed. */
  let earlier = settings.get().name;
  const isRefused = (): boolean =>
    box.value.trim() !== '' && !cleanName(box.value, brand.language.code);
  const box: HTMLInputElement = h('input', {
    autocomplete: 'nickname',
    maxlength: NAME_LIMIT,
    value: earlier,
    oninput: () =>
      settings.change({ name: isRefused() ? earlier : cleanName(box.value, brand.language.code) }),
    onchange: () => (isRefused() ? warn(copy.nameRefused) : (earlier = settings.get().name)),
  });
  return field(copy.name, box, copy.nameHelp);
}

function gameCard(isMidGame: () => Promise<boolean>): HTMLElement {
  const sayWhenItApplies = async (): Promise<unknown> => (await isMidGame()) && say(copy.nextGame);
  return card(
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
}

const aboutCard = (): HTMLElement =>
  card(
    copy.about,
    h('p', {}, fill(copy.version, { name: brand.name, version })),
    smallPrint(),
    soft(copy.credits),
    h('a', { href: 'credits.txt', target: '_blank' }, copy.licences),
  );

/** Strict mode includes hard mode, so each switch can move the other; so can another tab. */
function showStoredSettings(root: HTMLElement): void {
  const now = settings.get();
  for (const box of root.querySelectorAll<HTMLInputElement>('input[type=checkbox][name]')) {
    box.checked = now[box.name as Switch];
  }
}

export function settingsScreen(
  context: ScreenContext,
  { isMidGame, areSamplesShown }: Record<'isMidGame' | 'areSamplesShown', () => Promise<boolean>>,
  online?: OnlineSettings,
): void {
  const { root, signal, setHeading } = context;
  const { theme, motion } = settings.get();
  const themes = { system: copy.system, light: copy.light, dark: copy.dark };
  const motions = { system: copy.system, reduced: copy.reduced, full: copy.full };
  const column = (...cards: Child[]): HTMLElement => h('div', { class: 'stack' }, cards);
  const look = card(
    copy.look,
    switchFor('greenYellow', (on) => on && settings.get().contrast && say(copy.outranked)),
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
      column(gameCard(isMidGame), look, sharing),
      column(
        online?.card,
        reminderCard(),
        !isFramed() && installCard(signal),
        dataCard(context, areSamplesShown, online),
        aboutCard(),
      ),
    ),
  );
  settings.watch(() => showStoredSettings(root), signal);
}
