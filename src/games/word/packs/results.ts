import { brand } from 'virtual:brand';
import { href } from '../../../core/address.ts';
import { toCsv } from '../../../core/csv.ts';
import { button } from '../../../ui/button.ts';
import { card, field, soft } from '../../../ui/controls.ts';
import { deadEnd } from '../../../ui/dead-end.ts';
import { h, setChildren, type Child } from '../../../ui/dom.ts';
import { download } from '../../../ui/download.ts';
import { errorLine, form, submit } from '../../../ui/form.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import { listRow, numberCell, tableHead } from '../../../ui/table.ts';
import { fill, upper } from '../../../ui/text.ts';
import type { PackInbox } from '../online/pack-inbox.ts';
import copy from './copy/packs.json';
import { decodeResult, resultCodesIn } from './rules/links.ts';
import {
  hardestWords,
  joinResults,
  packResultKind,
  type Pack,
  type PackResult,
} from './rules/pack.ts';
import { packResults, packs } from './saved.ts';

/** Keeps a result with its pack, or says why not. */
async function collect(code: string): Promise<PackResult | string> {
  const result = decodeResult(code, brand.language);
  if ('fault' in result) return copy[result.fault];
  if (!(await packs.read(result.pack))) return fill(copy.notYours, { name: result.name });
  const id = packResultKind.idOf!(result);
  await packResults.save(id, joinResults((await packResults.read(id)) ?? result, result));
  return result;
}

function report(pack: Pack, results: PackResult[]): Child {
  const head = [copy.player, copy.solved, ...pack.words.map(([word]) => word)];
  const rows = results
    .sort((a, b) => a.name.localeCompare(b.name))
    .map(({ name, scores }) => {
      const byWord = new Map(scores);
      const all = pack.words.map(([word]) => byWord.get(word));
      return [name, all.filter(Boolean).length, ...all.map((score) => (score === 0 ? 'X' : score))];
    });
  const body = rows.map(([name, ...cells]) =>
    h('tr', {}, h('th', { scope: 'row' }, name), cells.map(numberCell)),
  );
  const hardest = hardestWords(pack, results).slice(0, 5);
  return [
    h(
      'div',
      { class: 'pack-table', role: 'group', tabindex: 0, 'aria-label': copy.results },
      h('table', { class: 'table' }, tableHead(head), h('tbody', {}, body)),
    ),
    soft(copy.legend),
    hardest.length > 0 && [
      h('h3', {}, copy.hardest),
      h(
        'ol',
        { class: 'rows' },
        hardest.map(({ word, solved, played }) =>
          listRow(upper(word), fill(copy.progress, { n: solved, of: played })),
        ),
      ),
    ],
    button(copy.saveCsv, () => download(`${pack.title}.csv`, toCsv([head, ...rows]), 'text/csv')),
  ];
}

export async function resultsCard(
  pack: Pack,
  signal: AbortSignal,
  inbox?: PackInbox,
): Promise<HTMLElement> {
  const table = h('div', { class: 'stack' });
  const box = h('textarea', { rows: 2 });
  const fault = errorLine();
  async function draw(): Promise<void> {
    const results = await packResults.list(`${pack.id}/`);
    setChildren(
      table,
      results.length > 0 ? report(pack, results) : soft(inbox?.noResults ?? copy.noResults),
    );
  }
  async function add(): Promise<void> {
    const codes = resultCodesIn(box.value);
    const faults = codes.length === 0 ? [copy.noLinks] : [];
    for (const [index, code] of codes.entries()) {
      const result = await collect(code);
      const why = typeof result === 'string' ? result : result.pack !== pack.id && copy.otherPack;
      if (why) faults.push(fill(copy.linkFault, { n: index + 1, why }));
    }
    fault.textContent = faults.join(' ');
    if (faults.length === 0) box.value = '';
  }
  packResults.watch(draw, signal);
  await draw();
  return card(
    copy.results,
    inbox?.status,
    table,
    form(add, field(copy.paste, box), fault, submit(copy.add)),
    soft(copy.selfReported),
  );
}

/** A result's link, opened by the pack's maker. */
export default async function resultScreen({
  root,
  path,
  setHeading,
}: ScreenContext): Promise<void> {
  setHeading(copy.results);
  const result = await collect(path[0] ?? '');
  if (typeof result === 'string') root.append(deadEnd(result));
  else location.replace(href('create', 'pack', result.pack, 'results'));
}
