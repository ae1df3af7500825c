import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { NAMES_PAGE } from '../core/site-address.ts';
import { fixedTokens } from '../maker/theme/tokens.ts';
import type { Brand } from './brand/load.ts';
import { customFiles } from './custom-files.ts';
import { entryAsScript, withoutEntryImports } from './inline-entry.ts';
import { headTags } from './media/index.ts';
import { escapeMarkup } from './media/markup.ts';
import { gameOrigins } from './shelf.ts';

/**
 * Some hosts serve `/word` as it is, where every relative address would miss the folder. This runs
 * before any is read. A redirect would loop on a host that takes the slash away again.
 */
const ADD_FINAL_SLASH = `${NAMES_PAGE}.test(location.pathname)||history.replaceState(null,"",location.href.replace(/[?#]|$/,"/$&"))`;

const hashOf = (text: string): string =>
  `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

const policy = (script: string, style: string, brand: Brand): string =>
  [
    ...[
      "default-src 'self'",
      `script-src 'self' ${hashOf(script)} ${hashOf(ADD_FINAL_SLASH)}`,
      `style-src 'self' ${hashOf(style)}`,
      "img-src 'self' data: blob:",
      ...gameOrigins(brand).map((origin) => `connect-src 'self' ${origin}`),
    ].map((directive) => [directive, ...brand.origins].join(' ')),
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join(';');

function customTags(dir: string): string {
  const tag = (name: string): string =>
    name.endsWith('.css')
      ? `<link rel="stylesheet" href="${name}">`
      : `<script defer src="${name}"></script>`;
  return customFiles(dir).map(tag).join('');
}

/** Makes the page one file that needs no second request before the first letter. */
export function pagePlugin(brand: Brand, dir: string, markup: string): Plugin {
  function finish(bundle: Rolldown.OutputBundle): void {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    const entry = chunks.find(({ isEntry }) => isEntry)!;
    const sheets = [...entry.viteMetadata!.importedCss];
    const script = entryAsScript(entry);
    const style = sheets
      .map((name) => String((bundle[name] as Rolldown.OutputAsset).source).trim())
      .join('')
      .replaceAll('url(./', 'url(assets/');
    for (const chunk of chunks.filter((other) => other !== entry)) {
      // Vite preloads by place in a list. The entry's sheets are in the page, so the chunk stands in.
      chunk.code = sheets.reduce(
        (code, name) => code.replaceAll(basename(name), basename(chunk.fileName)),
        withoutEntryImports(chunk, entry.fileName),
      );
    }
    for (const name of [entry.fileName, ...sheets]) Reflect.deleteProperty(bundle, name);

    const head = [
      `<meta http-equiv="Content-Security-Policy" content="${policy(script, style, brand)}">`,
      `<script>${ADD_FINAL_SLASH}</script>`,
      `<title>${escapeMarkup(brand.name)}</title>`,
      `<meta name="theme-color" content="${fixedTokens(brand.colors)['band-today']}">`,
      headTags(brand),
      `<style>${style}</style><script>${script}</script>`,
    ];
    // Lazy sheets join the head, so a custom sheet in the body has the last word.
    const body = markup + customTags(dir);
    const page = bundle['index.html'] as Rolldown.OutputAsset;
    page.source = String(page.source)
      .replace(/<script .*?<\/script>|<link rel="(stylesheet|modulepreload)".*?>/g, '')
      .replace(/>\s+</g, '><')
      .replace('<html>', `<html lang="${brand.language.code}">`)
      .replace('<body>', () => `<body>${body}`)
      .replace('</head>', () => `${head.join('')}</head>`);
  }

  return {
    name: 'tessera:page',
    enforce: 'post',
    generateBundle: { order: 'post', handler: (_, bundle) => finish(bundle) },
  };
}
