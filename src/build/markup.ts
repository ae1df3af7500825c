import { join } from 'node:path';
import { parseHTML } from 'linkedom';
import { runnerImport, type Plugin } from 'vite';
import { packageRoot } from './package-root.ts';

/** The body of the first page, made by the same view code that the site itself runs. */
export async function firstPageMarkup(plugins: Plugin[]): Promise<string> {
  const { module } = await runnerImport<{ pageMarkup(): HTMLElement[] }>(
    join(packageRoot, 'src/app/first-page/markup.ts'),
    { root: packageRoot, logLevel: 'silent', plugins },
  );
  const { document } = parseHTML('<html><body></body></html>');
  Object.assign(globalThis, { document });
  try {
    document.body.append(...module.pageMarkup());
  } finally {
    Reflect.deleteProperty(globalThis, 'document');
  }
  // The page's policy forbids style attributes, so its script applies them.
  for (const el of document.querySelectorAll('[style]')) {
    el.setAttribute('data-style', el.getAttribute('style')!);
    el.removeAttribute('style');
  }
  return [...document.body.children].join('');
}
