import { wiki } from 'virtual:wiki';
import { button } from '../../../ui/button.ts';
import { soft } from '../../../ui/controls.ts';
import { h, setChildren, type Child } from '../../../ui/dom.ts';
import { feedback } from '../../../ui/feedback.ts';
import { plural } from '../../../ui/format.ts';
import { announce, say } from '../../../ui/messages.ts';
import { pop } from '../../../ui/motion.ts';
import { askFirst } from '../../../ui/sheet.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/sidetrack.json';
import type { Hop, Pair } from '../rules/game.ts';
import { WikiError } from '../wiki/action-api.ts';
import { fetchArticle, fetchCourse, sourceOf, type Article, type Course } from '../wiki/reader.ts';
import { articleText } from './article.ts';

/** One player's way through the wiki, whether this device keeps it or a room does. */
export interface Journey {
  pair: Pair;
  stack(): readonly string[];
  clicks(): number;
  /** Called once the article that `link` leads to is in hand. */
  hop(hop: Hop, link: string): Promise<unknown>;
  play(move: { back: true } | { giveUp: true }): unknown;
  watch(listener: () => void): void;
  clock: HTMLElement;
  rivals?: Child;
}

export interface Library {
  course(): Promise<Course>;
  article(title: string): Promise<Article>;
}

/** Enough articles to go back a few steps with no connection. */
const MOST_KEPT = 8;

/** Asks nothing of the wiki until it is itself asked. */
export function openLibrary({ to }: Pair): Library {
  const kept = new Map<string, Article>();
  let course: Course | undefined;
  return {
    course: async () => (course ??= await fetchCourse(to)),
    async article(title) {
      const article = kept.get(title) ?? (await fetchArticle(title));
      kept.set(title, article).set(article.title, article);
      [...kept.keys()].slice(0, -MOST_KEPT).forEach((old) => kept.delete(old));
      return article;
    },
  };
}

export function troubleText(error: unknown): string {
  if (!(error instanceof WikiError)) throw error;
  return fill(copy[error.trouble], { wiki: wiki.name });
}

function credit({ title }: Article, { licence: { text, url } }: Course): HTMLElement {
  const away = (href: string, label: string): HTMLElement =>
    h('a', { href, target: '_blank', rel: 'noreferrer' }, label);
  return soft(
    away(sourceOf(title), fill(copy.source, { title, wiki: wiki.name })),
    ` ${copy.abridged} `,
    text && [`${copy.licence} `, /^(https?:)?\/\//.test(url) ? away(url, text) : text],
  );
}

/** The article in hand, under a bar that names the target. */
export function track(journey: Journey, library: Library, signal: AbortSignal): HTMLElement {
  const [goal, count] = [h('p', { class: 'track-goal' }), h('b')];
  const trouble = h('div', { class: 'track-trouble', role: 'alert' });
  const page = h('article', { class: 'wiki', onclick: onLink });
  const back = button(copy.back, goBack, 'small');
  const el = h('div', { class: 'track' });
  let shown: { title: string; stop: AbortController } | undefined;
  let attempts = 0;
  /** A room is still judging the last click. */
  let isHopping = false;
  signal.addEventListener('abort', () => shown?.stop.abort());

  /** Does something that needs the wiki. A later attempt takes the place of one that is slow. */
  async function attempt(work: (isWanted: () => boolean) => Promise<unknown>): Promise<void> {
    const mine = ++attempts;
    const isWanted = (): boolean => mine === attempts && !signal.aborted;
    trouble.replaceChildren();
    el.ariaBusy = 'true';
    try {
      await work(isWanted);
    } catch (error) {
      const again = button(copy.retry, () => void attempt(work), 'small');
      if (isWanted()) setChildren(trouble, h('p', {}, troubleText(error)), again);
    }
    if (isWanted()) el.ariaBusy = null;
  }

  function onLink(event: MouseEvent): void {
    const link = (event.target as Element).closest<HTMLElement>('.wiki-text a');
    if (!link) return;
    event.preventDefault();
    if (isHopping) return;
    feedback('key');
    const from = shown;
    void attempt(async (isWanted) => {
      const [{ title }, { target }] = await Promise.all([
        library.article(link.title),
        library.course(),
      ]);
      if (!isWanted() || from !== shown) return;
      if (title === page.querySelector('h2')!.textContent) return say(copy.same);
      const hop: Hop = { to: title, ...(title === target.title && { isTarget: true }) };
      isHopping = true;
      await journey.hop(hop, link.title).finally(() => (isHopping = false));
    });
  }

  function goBack(): Promise<void> {
    return attempt(async (isWanted) => {
      await library.article(journey.stack().at(-2)!);
      if (isWanted()) await journey.play({ back: true });
    });
  }

  async function giveUp(): Promise<void> {
    const question = { title: copy.giveUpTitle, text: copy.giveUpText, action: copy.giveUp };
    if (await askFirst(question)) journey.play({ giveUp: true });
  }

  function showGoal(title: string, description?: string): void {
    setChildren(
      goal,
      `${copy.target} `,
      h('b', {}, title),
      description && h('small', {}, description),
    );
  }

  function show(article: Article, course: Course, stop: AbortSignal): void {
    const heading = h('h2', { tabindex: -1 }, article.title);
    showGoal(course.target.title, course.target.description);
    page.replaceChildren(heading, articleText(article, stop), credit(article, course));
    scrollTo(0, 0);
    heading.focus({ preventScroll: true });
  }

  function update(): void {
    const title = journey.stack().at(-1)!;
    if (signal.aborted || title === shown?.title) return;
    const isFirst = !shown;
    shown?.stop.abort();
    const { stop } = (shown = { title, stop: new AbortController() });
    count.textContent = plural(copy.clicks, journey.clicks());
    back.disabled = journey.stack().length === 1;
    page.replaceChildren();
    void attempt(async (isWanted) => {
      const [article, course] = await Promise.all([library.article(title), library.course()]);
      if (isWanted()) show(article, course, stop.signal);
    });
    if (isFirst) return;
    pop(count);
    announce(count.textContent);
  }

  showGoal(journey.pair.to);
  const tools = [count, journey.clock, back, button(copy.giveUp, giveUp, 'small')];
  const bar = [goal, h('div', { class: 'track-tools' }, tools), journey.rivals, trouble];
  el.append(h('div', { class: 'track-bar' }, bar), page);
  journey.watch(update);
  update();
  return el;
}
