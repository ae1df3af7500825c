import { roundsOf } from '../../host/rounds.ts';
import { onNewDay } from '../../ui/clock.ts';
import { h, setChildren, type Child } from '../../ui/dom.ts';
import { plural } from '../../ui/format.ts';
import { icon } from '../../ui/icons.ts';
import type { ScreenContext } from '../../ui/screen.ts';
import { bulletinView } from './bulletin/view.ts';
import copy from './copy/circle.json';
import {
  catalog,
  readGroup,
  type Controls,
  type Page,
  type Path,
  type Saved,
  type Update,
} from './group.ts';
import { circles, type Circle } from './saved.ts';
import { addView } from './view/add.ts';
import { dayView } from './view/day.ts';
import { onFilesDropped } from './view/drop.ts';
import { joinView } from './view/join.ts';
import { keepingFocus } from './view/keep-focus.ts';
import { manageView } from './view/manage.ts';
import { address, PLUS } from './view/parts.ts';
import { playerView } from './view/player.ts';
import { seasonView } from './view/season.ts';

const TABS = ['season', 'day', 'bulletin', 'manage'] as const;

const VIEWS = new Map<string, (page: Page, argument: string) => Child>([
  ['season', seasonView],
  ['day', dayView],
  ['bulletin', bulletinView],
  ['manage', manageView],
  ['player', playerView],
]);

const tabs = (current: string): HTMLElement =>
  h(
    'nav',
    { class: 'segments circle-tabs', 'aria-label': copy.title },
    TABS.map((tab) =>
      h('a', { href: address(tab), 'aria-current': tab === current && 'page' }, copy[tab]),
    ),
  );

export default async function circleScreen(context: ScreenContext): Promise<void> {
  const { root, signal, setHeading, setActions } = context;
  const el = h('div', { class: 'page circle' });
  let path = context.path;
  const online = SITE.isOnline
    ? await (await import('./live/index.ts')).goOnline(signal)
    : undefined;
  let group = await readGroup();
  let drawing = new AbortController();
  /** Set while a chat is being added: that view holds typing, so no other change may redraw it. */
  let takeFiles: ((files: File[]) => void) | undefined;
  let isJoining = false;
  let isSaving = false;

  function draw(): void {
    drawing.abort();
    drawing = new AbortController();
    const [name = '', argument = ''] = path;
    const controls: Controls = { signal, save, change, show };
    takeFiles = undefined;
    setActions();
    const door = online?.doorView(controls, name, argument);
    isJoining = Boolean(door);
    if (door) {
      setHeading(copy.title, copy.detail);
      setChildren(el, door);
    } else if (name === 'join') {
      setHeading(copy.title, copy.detail);
      setChildren(el, joinView(controls, group, argument));
    } else if (!group || name === 'add' || name === 'new') {
      const target = name === 'new' ? null : group;
      const view = addView(controls, group, target?.circle);
      takeFiles = view.read;
      setHeading(
        target?.circle.settings.name ?? copy.title,
        target ? copy.addResults : copy.detail,
      );
      setChildren(el, online?.addNote(target), view.el);
    } else {
      const shown = VIEWS.has(name) ? name : 'season';
      const add = { class: 'button small', href: address('add'), 'aria-label': copy.addResults };
      setHeading(group.circle.settings.name, plural(copy.circleOf, group.ledger.players.length));
      setActions(h('a', add, icon(PLUS), copy.add));
      const page = { ...group, ...controls, signal: drawing.signal };
      const usual = (): Child => VIEWS.get(shown)!(page, argument);
      setChildren(el, tabs(shown), online ? online.view(page, shown, argument, usual) : usual());
    }
  }

  async function refresh(): Promise<void> {
    group = await readGroup();
    if (!signal.aborted) keepingFocus(el, draw);
  }

  async function save(id: string, update: (stored?: Circle) => Circle): Promise<Saved | undefined> {
    const live = group?.allLive.find(({ circle }) => circle.id === id);
    if (live) return online!.save(live, update);
    const before = await circles.read(id);
    const changed = update(before);
    await circles.save(id, changed);
    return { before, changed, canUndo: true };
  }

  async function change(update: Update): Promise<Saved | undefined> {
    const { circle } = group!;
    isSaving = true;
    const saved = await save(circle.id, (stored) => update(stored ?? circle, Date.now()));
    await refresh().finally(() => (isSaving = false));
    return saved && { ...saved, before: saved.before ?? circle };
  }

  async function show(...next: Path): Promise<void> {
    const staysPut = next.length > 1 && next[0] === (path[0] || 'season');
    if (!staysPut) group = await readGroup();
    if (signal.aborted) return;
    path = next.map(String);
    history.replaceState(null, '', address(...next));
    keepingFocus(el, draw);
    if (!staysPut) scrollTo(0, 0);
  }

  const onChangeElsewhere = (): void => void (takeFiles || isJoining || isSaving || refresh());

  if (signal.aborted) return;
  signal.addEventListener('abort', () => drawing.abort());
  draw();
  root.append(el);
  circles.watch(onChangeElsewhere, signal);
  onNewDay(onChangeElsewhere, signal);
  // The form for a first chat gives way to a live circle that has just arrived.
  online?.watch(() =>
    group || isJoining ? onChangeElsewhere() : void readGroup().then((found) => found && refresh()),
  );
  for (const { rules } of catalog) roundsOf(rules).watch(onChangeElsewhere, signal);
  onFilesDropped(el, signal, async (files) => {
    if (!takeFiles) await show('add');
    takeFiles?.(files);
  });
}
