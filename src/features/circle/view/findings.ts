import { figures, soft } from '../../../ui/controls.ts';
import { h, type Child } from '../../../ui/dom.ts';
import { formatNumber, plural, type PluralForms } from '../../../ui/format.ts';
import { listRow } from '../../../ui/table.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/circle-add.json';
import { games } from '../group.ts';
import type { Capped, Survey } from '../reading/survey.ts';
import type { Result } from '../rules/circle.ts';
import { nameText } from './parts.ts';
import { daySpan, draftText, gameTitles } from './phrases.ts';
import { figureRow, pagedList, pagedTable } from './tables.ts';

export function fold<T>(
  title: PluralForms,
  { count, first }: Capped<T>,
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

const resultRow = (result: Result): Node => listRow(nameText(result.player), draftText(result));

/** What looked like a result and will not be added. */
export const unreadLists = ({ skipped, impossible }: Survey): Child => [
  fold(copy.skippedList, skipped, ({ player, reason, excerpt }) =>
    listRow([player && [nameText(player), ': '], excerpt], copy[`${reason}Reason`]),
  ),
  fold(copy.impossibleList, impossible, resultRow, copy.impossibleHelp),
];

export function findings(survey: Survey, isNew: boolean): Child {
  const { days, players, fresh, known, conflicting, skipped, impossible, repeats } = survey;
  const titles = gameTitles(games.filter(({ id }) => survey.games.includes(id)));
  const width = isNew ? 1 : 2;
  return [
    figures([
      { label: copy.fresh, value: formatNumber(fresh.count + conflicting.count) },
      { label: copy.known, value: formatNumber(known.count) },
      { label: copy.unread, value: formatNumber(skipped.count + impossible.count) },
    ]),
    days.length > 0 && [
      h('p', {}, fill(copy.span, { games: titles, days: daySpan(days[0]!, days.at(-1)!) })),
      pagedTable(
        [copy.player, ...[copy.fresh, copy.known].slice(0, width)],
        players,
        (one) => figureRow(nameText(one.name), ...[one.fresh, one.known].slice(0, width)),
        { size: 10 },
      ),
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
