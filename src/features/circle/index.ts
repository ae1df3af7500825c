import { roundsOf } from '../../host/rounds.ts';
import { onNewDay } from '../../ui/clock.ts';
import { h, setChildren, type Child } from '../../ui/dom.ts';
import { plural } from '../../ui/format.ts';
import { icon } from '../../ui/icons.ts';
import type { ScreenContext } from '../../ui/screen.ts';
import { bulletinView } from './bulletin/view.ts';
import copy from './copy/circle.json';
import { catalog, readGroup, type Controls, type Page, type Path, type Update } from './group.ts';
import { circles } from './saved.ts';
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
  let group = await readGroup();
  let drawing = new AbortController();
  /** Set while a chat is being added: that view holds typing, so no other change may redraw it. */
  let takeFiles: ((files: File[]) => void) | undefined;
  let isSaving = false;

  function draw(): void {
    drawing.abort();
    drawing = new AbortController();
    const [name = '', argument = ''] = path;
    const controls: Controls = { signal, change, show };
    takeFiles = undefined;
    setActions();
    if (name === 'join') {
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
      setChildren(el, view.el);
    } else {
      const shown = VIEWS.has(name) ? name : 'season';
      const add = { class: 'button small', href: address('add'), 'aria-label': copy.addResults };
      setHeading(group.circle.settings.name, plural(copy.circleOf, group.ledger.players.length));
      setActions(h('a', add, icon(PLUS), copy.add));
      const page = { ...group, ...controls, signal: drawing.signal };
      setChildren(el, tabs(shown), VIEWS.get(shown)!(page, argument));
    }
  }

  async function refresh(): Promise<void> {
    group = await readGroup();
    if (!signal.aborted) keepingFocus(el, draw);
  }

  async function change(update: Update): Promise<void> {
    const { circle } = group!;
    isSaving = true;
    await circles.save(circle.id, update((await circles.read(circle.id)) ?? circle, Date.now()));
    await refresh().finally(() => (isSaving = false));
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

  const onChangeElsewhere = (): void => void (takeFiles || isSaving || refresh());

  if (signal.aborted) return;
  signal.addEventListener('abort', () => drawing.abort());
  draw();
  root.append(el);
  circles.watch(onChangeElsewhere, signal);
  onNewDay(onChangeElsewhere, signal);
  for (const { rules } of catalog) roundsOf(rules).watch(onChangeElsewhere, signal);
  onFilesDropped(el, signal, async (files) => {
    if (!takeFiles) await show('add');
    takeFiles?.(files);
  });
}
