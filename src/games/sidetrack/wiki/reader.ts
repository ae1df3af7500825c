import * as v from 'valibot';
import { brand, version } from 'virtual:brand';
import { wiki } from 'virtual:wiki';
import { articleIn, pageShape, wikiAt, type Page } from './action-api.ts';

export interface Article {
  title: string;
  html: string;
  /** The titles of the articles that it links to. */
  links: Set<string>;
}

export interface Course {
  /** Under the title that a link to it ends at. */
  target: Page;
  licence: { text: string; url: string };
}

const ask = wikiAt(wiki.api, {
  headers: { 'Api-User-Agent': `tessera-game/${version} (${brand.url || location.origin})` },
  referrerPolicy: 'no-referrer',
});

const courseShape = v.object({
  query: v.object({
    pages: v.array(pageShape),
    rightsinfo: v.object({ text: v.string(), url: v.string() }),
  }),
});

export async function fetchCourse(titles: string): Promise<Course> {
  const about = { titles, prop: 'description', meta: 'siteinfo', siprop: 'rightsinfo' };
  const { query } = await ask(courseShape, { action: 'query', ...about });
  return { target: articleIn(query.pages), licence: query.rightsinfo };
}

const articleShape = v.object({
  parse: v.object({
    title: v.string(),
    text: v.string(),
    links: v.array(v.object({ ns: v.number(), title: v.string(), exists: v.boolean() })),
  }),
});

export async function fetchArticle(page: string): Promise<Article> {
  const bare = { disableeditsection: '1', disabletoc: '1', disablelimitreport: '1' };
  const { parse } = await ask(articleShape, { action: 'parse', page, prop: 'text|links', ...bare });
  const links = parse.links.flatMap(({ ns, exists, title }) => (ns === 0 && exists ? title : []));
  return { title: parse.title, html: parse.text, links: new Set(links) };
}

/** Where the article stands on its wiki, with its history and authors. */
export const sourceOf = (title: string): string =>
  new URL(`index.php?${new URLSearchParams({ title })}`, wiki.api).href;
