import { href } from '../core/address.ts';
import { addressOf, type CatalogEntry } from '../core/catalog-entry.ts';
import type { Round } from '../core/round.ts';
import { iconButton, linkButton } from '../ui/button.ts';
import { deadEnd } from '../ui/dead-end.ts';
import { h, type Child } from '../ui/dom.ts';
import { HELP } from '../ui/icons.ts';
import type { ScreenContext } from '../ui/screen.ts';
import { openSheet } from '../ui/sheet.ts';
import copy from './copy/shelf-game.json';
import './frame.css';
import { recordCalendar, recordFigures } from './record-view.ts';
import { roundsOf } from './rounds.ts';

const CHART = 'M5 20v-8m7 8V4m7 16V9';

export interface FrameOptions {
  entry: CatalogEntry;
  /** The content of How to play. */
  help(): Child;
  /** The game's own part of the player's record, from all of its stored rounds. */
  moreRecord?(rounds: Round[]): Child;
  /** Each mode's label by its route, which is empty for the daily. Daily and Practice unless given. */
  modes?: Record<string, string>;
}

export interface Frame {
  /** The route of the chosen mode. */
  mode: string;
  /** What follows the mode in the address. */
  rest: string;
  /** Where the game puts its board or result. */
  stage: HTMLElement;
}

export const shelfButton = (): HTMLElement => linkButton(copy.allGames, href('games'));

async function showRecord({ entry, moreRecord }: FrameOptions): Promise<void> {
  const rounds = await roundsOf(entry.rules).list();
  openSheet(
    copy.stats,
    recordFigures(entry, rounds),
    moreRecord?.(rounds),
    recordCalendar(entry, rounds),
  );
}

/** Sets up the band and the choice of modes. An unknown mode gets a dead end, and no frame. */
export function openFrame(context: ScreenContext, options: FrameOptions): Frame | undefined {
  const { entry, help, modes = { '': copy.daily, practice: copy.practice } } = options;
  const [mode = '', rest = ''] = context.path;
  const known = Object.hasOwn(modes, mode);
  context.setBand(entry.band);
  context.setHeading(entry.title, known ? modes[mode] : '');
  if (!known) return void context.root.append(deadEnd(copy.noSuchMode, shelfButton()));

  context.setActions(
    iconButton(copy.help, HELP, () => openSheet(copy.help, help())),
    iconButton(copy.stats, CHART, () => showRecord(options)),
  );
  const links = Object.entries(modes).map(([route, label]) =>
    h('a', { href: addressOf(entry, route), 'aria-current': route === mode && 'page' }, label),
  );
  const stage = h('div', { class: 'game-stage' });
  const nav = h('nav', { class: 'segments game-modes', 'aria-label': copy.modes }, links);
  context.root.append(...(links.length > 1 ? [nav] : []), stage);
  return { mode, rest, stage };
}

/** The rules as a list, for How to play. */
export const ruleList = (...rules: string[]): HTMLElement =>
  h(
    'ul',
    { class: 'game-rules' },
    rules.map((rule) => h('li', {}, rule)),
  );
