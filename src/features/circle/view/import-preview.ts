import { button, buttons } from '../../../ui/button.ts';
import { card, field, figures, soft } from '../../../ui/controls.ts';
import { h, type Child } from '../../../ui/dom.ts';
import { errorLine, form, submit } from '../../../ui/form.ts';
import { formatNumber, plural, type PluralForms } from '../../../ui/format.ts';
import { listRow, numberCell, tableHead } from '../../../ui/table.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/circle-add.json';
import { games, type Controls } from '../group.ts';
import type { Listed, Survey } from '../reading/survey.ts';
import { addResults, changeSettings } from '../rules/changes.ts';
import { NAME_LIMIT, tidyName } from '../rules/chat/names.ts';
import { isUsableDay, type Circle, type Result } from '../rules/circle.ts';
import { groupBy, nameResolver, startOf, type Player } from '../rules/ledger.ts';
import { arrive } from './arrive.ts';
import { whichIsMe } from './join.ts';
import { paged, pagedList } from './parts.ts';
import { daySpan, draftText, listOf, shortDay } from './phrases.ts';
import { unclaimed } from './unclaimed.ts';

export interface PreviewOptions {
  controls: Controls;
  /** Null starts a circle with no chat. */
  survey: Survey | null;
  target: Circle | undefined;
  /** The circle to start where there is no target, or the chat is another group's. */
  fresh: Circle;
  myName: string;
  startOver(): void;
}

function fold<T>(
  title: PluralForms,
  { count, first }: Listed<T>,
  row: (item: T) => Node,
  help?: string,
): Child {
  return (
    count > 0 &&
    h(
      'details',
      {},
      h('summary', {}, plural(title, count)),
      h(
        'div',
        { class: 'stack' },
        help && soft(help),
        pagedList(first, 10, row),
        count > first.length && soft(plural(copy.firstListed, first.length)),
      ),
    )
  );
}

const resultRow = (result: Result): Node => listRow(h('bdi', {}, result.player), draftText(result));

/** What looked like a result and will not be added. */
export const unreadLists = ({ skipped, impossible }: Survey): Child => [
  fold(copy.skippedList, skipped, ({ player, reason, excerpt }) =>
    listRow([player && [h('bdi', {}, player), ': '], excerpt], copy[`${reason}Reason`]),
  ),
  fold(copy.impossibleList, impossible, resultRow, copy.impossibleHelp),
];

function findings(survey: Survey, isNew: boolean): Child {
  const { days, players, fresh, known, conflicting, skipped, impossible, repeats } = survey;

  const titles = games.filter(({ id }) => survey.games.includes(id)).map(({ title }) => title);
  const body = h('tbody');
  const more = paged(body, players, 10, (player) =>
    h(
      'tr',
      {},
      h('th', { scope: 'row' }, h('bdi', {}, player.name)),
      numberCell(player.fresh),
      !isNew && numberCell(player.known),
    ),
  );
  const head = tableHead(isNew ? [copy.player, copy.fresh] : [copy.player, copy.fresh, copy.known]);
  return [
    figures([
      { label: copy.fresh, value: formatNumber(fresh.count + conflicting.count) },
      { label: copy.known, value: formatNumber(known.count) },
      { label: copy.unread, value: formatNumber(skipped.count + impossible.count) },
    ]),
    days.length > 0 && [
      h(
        'p',
        {},
        fill(copy.span, { games: listOf(titles, Infinity), days: daySpan(days[0]!, days.at(-1)!) }),
      ),
      h('table', { class: 'table' }, head, body),
      more,
    ],
    h(
      'div',
      {},
      fold(copy.freshList, fresh, resultRow),
      fold(copy.knownList, known, resultRow),
      fold(copy.conflictingList, conflicting, resultRow, copy.conflictingHelp),
      unreadLists(survey),
    ),
    repeats > 0 && soft(plural(copy.repeats, repeats)),
  ];
}

function playersIn(circle: Circle, newcomers: Survey['players']): Player[] {
  const names = new Set([
    ...[...circle.entries, ...circle.edits].map(({ player }) => player),
    ...newcomers.map(({ name }) => name),
  ]);
  return [...groupBy(names, nameResolver(circle))].flatMap(([name, chatNames]) =>
    name === null ? [] : { name, chatNames },
  );
}

/** Says so where a chat's results would not show: they are another group's, or before the start. */
function warnings({ survey, target }: PreviewOptions, startAnother: () => void): Child {
  if (!survey || !target) return null;
  const known = new Set(
    playersIn(target, []).flatMap(({ name, chatNames }) => [name, ...chatNames]),
  );
  const areStrangers =
    known.size > 0 &&
    survey.players.length > 1 &&
    !survey.players.some(({ name }) => known.has(name));
  const { start, name } = target.settings;
  const early = survey.results.filter(({ day }) => day < (start ?? '')).length;
  const [was, willBe] = [startOf(target), startOf(target, survey.days)];
  return [
    known.size > 0 &&
      willBe < was &&
      soft(fill(copy.movesStart, { was: shortDay(was), day: shortDay(willBe) })),
    areStrangers &&
      h(
        'div',
        { class: 'circle-question' },
        h('p', {}, fill(copy.strangers, { circle: name })),
        buttons(button(copy.startAnother, startAnother, 'small')),
      ),
    early > 0 && soft(plural(copy.beforeStart, early, { day: shortDay(start!) })),
  ];
}

export function importPreview(options: PreviewOptions): HTMLElement {
  const { controls, survey, target, fresh, myName, startOver } = options;
  const circle = target ?? fresh;
  const results = survey?.results ?? [];
  const players = playersIn(circle, survey?.players ?? []);
  const open = unclaimed(survey?.incomplete ?? { count: 0, first: [] }, players);
  const newCount = survey ? survey.fresh.count + survey.conflicting.count : 0;
  const name = h('input', {
    value: circle.settings.name,
    maxlength: NAME_LIMIT,
    autocomplete: 'off',
  });
  const firstDay = startOf(fresh, survey?.days);
  const start = h('input', { type: 'date', value: firstDay });
  const me = whichIsMe(circle, players, myName);
  const error = errorLine();
  const add = submit('');
  const label = (): void => {
    const count = newCount + open.answered().length;
    add.textContent =
      count > 0 ? plural(copy.addCount, count) : survey ? copy.done : copy.startCircle;
  };

  function save(): void {
    const answered = open.answered();
    if (survey?.incomplete.count && newCount + survey.known.count + answered.length === 0) {
      return void (error.textContent = copy.noneClaimed);
    }
    if (!isUsableDay(start.value)) return void (error.textContent = copy.badStart);
    const chosen = {
      name: tidyName(name.value) ?? fresh.settings.name,
      start: start.value === firstDay ? null : start.value,
    };
    add.disabled = true;
    void arrive(controls, circle.id, (stored) => {
      const base = stored ?? target ?? changeSettings(fresh, chosen, Date.now());
      return addResults(
        { ...base, me: base.me ?? me.read() },
        [...results, ...answered],
        Date.now(),
      );
    });
  }

  const startAnother = (): void => {
    const next = importPreview({ ...options, target: undefined });
    el.replaceWith(next);
    next.querySelector('input')?.focus();
  };
  const answers = form(
    save,
    open.el,
    !target && [field(copy.circleName, name), field(copy.firstDay, start, copy.firstDayHelp)],
    me.el,
    error,
    h('div', { class: 'buttons' }, add, button(copy.cancel, startOver)),
  );
  answers.oninput = label;
  label();
  const el = card(
    survey
      ? newCount + survey.incomplete.count > 0
        ? copy.found
        : copy.nothingNew
      : copy.newCircle,
    survey && findings(survey, !target),
    warnings(options, startAnother),
    answers,
    survey && soft(copy.privacy),
  );
  return el;
}
