import { brand } from 'virtual:brand';
import { href } from '../../../core/address.ts';
import { foldWord } from '../../../core/language.ts';
import { randomId } from '../../../store/player.ts';
import { button, linkButton } from '../../../ui/button.ts';
import { card, soft } from '../../../ui/controls.ts';
import { deadEnd } from '../../../ui/dead-end.ts';
import { h } from '../../../ui/dom.ts';
import { download } from '../../../ui/download.ts';
import { plural } from '../../../ui/format.ts';
import { cacheLaterFeatures } from '../../../ui/loading.ts';
import { qrCode } from '../../../ui/qr-code.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import { siteAddress } from '../../../ui/share.ts';
import { askFirst } from '../../../ui/sheet.ts';
import { fill } from '../../../ui/text.ts';
import { hasDictionary } from '../lists.ts';
import type { PackInbox } from '../online/pack-inbox.ts';
import copy from './copy/packs.json';
import { showEditor } from './editor.ts';
import { linkBox } from './link-box.ts';
import './packs.css';
import { resultsCard } from './results.ts';
import { encode, LINK_LIMIT } from './rules/links.ts';
import type { Pack } from './rules/pack.ts';
import { withoutWord } from './rules/word-list.ts';
import { packResults, packs } from './saved.ts';

const lengthOf = (word: string): number => foldWord(word, brand.language).length;

/** The sheet to print or project. It shows no word. */
function handout({ title, words }: Pack, link: string): HTMLElement {
  const lines = words.map(([word, hint]) =>
    h(
      'li',
      {},
      h(
        'span',
        { class: 'pack-blanks' },
        Array.from({ length: lengthOf(word) }, () => h('i')),
      ),
      withoutWord(hint, word, brand.language),
    ),
  );
  const fits = link.length <= LINK_LIMIT;
  return h(
    'section',
    { class: 'card pack-sheet' },
    h(
      'header',
      {},
      h(
        'div',
        {},
        h('b', {}, brand.name),
        h('h2', {}, title),
        h('p', {}, fits && copy.scan),
        h('p', {}, copy.nameLine),
      ),
      fits && qrCode(link, copy.sheetQr),
    ),
    h('ol', {}, lines),
  );
}

async function remove(pack: Pack, inbox?: PackInbox): Promise<void> {
  const question = { title: pack.title, text: copy.removeText, action: copy.remove };
  if (!(await askFirst({ ...question, dangerous: true }))) return;
  if (inbox && !(await inbox.close())) return;
  for (const { player } of await packResults.list(`${pack.id}/`))
    void packResults.remove(`${pack.id}/${player}`);
  await packs.remove(pack.id);
  location.hash = href('create');
}

/** `#/create/pack`, and then a pack's id with `edit`, `copy`, `sheet` or `results`. */
export default async function makerScreen(context: ScreenContext): Promise<void> {
  const { root, signal, path, setHeading, setBand } = context;
  const [, id, view] = path;
  cacheLaterFeatures();
  setHeading(copy.title, copy.detail);
  if (!id) return showEditor(context);
  const pack = await packs.read(id);
  if (!pack)
    return root.append(deadEnd(copy.noPack, linkButton(copy.title, href('create', 'pack'))));
  if (view === 'edit') return showEditor(context, pack);
  if (view === 'copy') {
    const next = { ...pack, id: randomId() };
    delete next.inbox;
    return showEditor(context, next);
  }

  const address = href('pack', encode(pack));
  const link = siteAddress(address);
  const to = (label: string, part = ''): HTMLElement =>
    linkButton(label, href('create', 'pack', id, part));
  const row = (...controls: HTMLElement[]): HTMLElement =>
    h('div', { class: 'buttons pack-wide' }, controls);
  const page = root.appendChild(h('div', { class: 'page pack' }));
  setHeading(pack.title, plural(copy.count, pack.words.length));
  setBand(`--band-${pack.band}`);
  if (view === 'sheet')
    return page.append(
      row(
        button(copy.print, () => print(), 'primary'),
        to(copy.back),
      ),
      handout(pack, link),
    );

  const unlisted = [...new Set(pack.words.map(([word]) => lengthOf(word)))].filter(
    (length) => !hasDictionary(length),
  );
  const inbox = SITE.isOnline
    ? (await import('../online/pack-inbox.ts')).packInbox(context, pack)
    : undefined;
  const cards = [
    card(
      copy.handOut,
      inbox?.toggle,
      row(to(copy.sheet, 'sheet'), linkButton(copy.tryIt, address)),
      linkBox(link),
      link.length > LINK_LIMIT && [
        button(copy.saveFile, () => download(`${pack.title}.txt`, link, 'text/plain')),
        soft(copy.fileHelp),
      ],
      pack.realWords &&
        unlisted.length > 0 &&
        soft(fill(copy.anyLetters, { n: unlisted.join(', ') })),
      soft(copy.glance),
    ),
    await resultsCard(pack, signal, inbox),
  ];
  if (view === 'results') cards.reverse();
  page.append(
    ...cards,
    row(
      to(copy.edit, 'edit'),
      to(copy.copyPack, 'copy'),
      button(copy.remove, () => remove(pack, inbox), 'danger'),
    ),
  );
}
