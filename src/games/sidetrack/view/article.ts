import DOMPurify from 'dompurify';
import { afterFrame } from '../../../ui/after-frame.ts';
import { h } from '../../../ui/dom.ts';
import type { Article } from '../wiki/reader.ts';

/** Text and its structure. With no address of any kind let through, nothing can load or lead away. */
const ALLOWED = {
  ALLOWED_TAGS: (
    'a b i em strong small sub sup br p div blockquote code pre h2 h3 h4 h5 h6 ul ol li dl dt dd ' +
    'table caption thead tbody tfoot tr th td'
  ).split(' '),
  ALLOWED_ATTR: ['title', 'colspan', 'rowspan'],
  ALLOW_DATA_ATTR: false,
  ALLOW_ARIA_ATTR: false,
  RETURN_DOM_FRAGMENT: true as const,
};

/** Footnotes, pictures, and the boxes that lead round the encyclopedia and are no part of the text. */
const CLUTTER =
  '[hidden],figure,.thumb,.gallery,.reference,.references,.reflist,.refbegin,.navbox,.sidebar,' +
  '.metadata,.noprint,.mw-empty-elt,.sistersitebox,.infobox-image,.geo-nondefault';

/** So many characters are parsed, or elements drawn, in one task. */
const SLICE = 60_000;
const BATCH = 150;

const sizeOf = (node: Node): number => 1 + ((node as Element).querySelectorAll?.('*').length ?? 0);

/** The page's policy would refuse each style, and say so. */
const withoutStyles = (html: string): string =>
  html
    .replace(/<style\b[^]*?<\/style>/g, '')
    .replace(/ style="[^"]*"/g, (style) => (/display:\s*none/.test(style) ? ' hidden' : ''));

/** A document with no window runs no script and fetches nothing. */
async function parseInert(html: string): Promise<Element> {
  const inert = document.implementation.createHTMLDocument();
  inert.open();
  for (let at = 0; at < html.length; at += SLICE) {
    inert.write(html.slice(at, at + SLICE));
    await new Promise((done) => setTimeout(done));
  }
  inert.close();
  inert.querySelectorAll(CLUTTER).forEach((el) => el.remove());
  return inert.querySelector('.mw-parser-output') ?? inert.body;
}

function sanitised(nodes: Node[], { links }: Article): DocumentFragment {
  const holder = nodes[0]!.ownerDocument!.createElement('span');
  holder.append(...nodes);
  const clean = DOMPurify.sanitize(holder, ALLOWED)!;
  for (const link of clean.querySelectorAll('a')) {
    if (!links.has(link.title) || !link.textContent.trim()) link.replaceWith(...link.childNodes);
    else link.href = location.hash;
  }
  for (const cell of clean.querySelectorAll('th:empty')) cell.replaceWith(h('td'));
  return clean;
}

/** Moves `source`'s children into `target`, and pauses after each batch. */
function* fill(target: Element, source: Node, article: Article): Generator<void> {
  let [batch, size]: [Node[], number] = [[], 0];
  function flush(): void {
    if (batch.length > 0) target.append(sanitised(batch, article));
    [batch, size] = [[], 0];
  }
  for (const node of [...source.childNodes]) {
    const own = sizeOf(node);
    if (size + own > BATCH) yield flush();
    if (own <= BATCH) {
      batch.push(node);
      size += own;
      continue;
    }
    const shell = sanitised([node.cloneNode()], article).firstElementChild;
    shell?.classList.add('long');
    yield* fill(shell ? target.appendChild(shell) : target, node, article);
  }
  flush();
}

/** Draws an article from the top, a little in each frame. `data-whole` marks its end. */
export function articleText(article: Article, signal: AbortSignal): HTMLElement {
  const el = h('div', { class: 'wiki-text' });
  async function draw(): Promise<void> {
    const steps = fill(el, await parseInert(withoutStyles(article.html)), article);
    while (!signal.aborted && !steps.next().done) await afterFrame();
    el.dataset.whole = '';
  }
  void draw();
  return el;
}
