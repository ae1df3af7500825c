import { minifySync, parseSync, type Rolldown } from 'vite';

/**
 * The entry chunk goes inside the page, where no other chunk could import from it. So it leaves
 * its exports on this global, and the other chunks' imports become reads of it.
 */
const SHARED = 'self.__entry';

type Edit = [start: number, end: number, text: string];

const applyEdits = (code: string, edits: Edit[]): string =>
  edits
    .sort((a, b) => b[0] - a[0])
    .reduce((text, [start, end, added]) => text.slice(0, start) + added + text.slice(end), code);

/** The entry as a classic script, which runs before the first paint as a module would not. */
export function entryAsScript(entry: Rolldown.OutputChunk): string {
  if (entry.imports.length > 0) {
    throw new Error(`The first load must be one file, but imports ${entry.imports.join(', ')}.`);
  }
  const { staticExports, importMetas } = parseSync('entry.js', entry.code).module;
  const edits = [
    ...staticExports.map(({ start, end, entries }): Edit => {
      const pairs = entries.map(
        ({ exportName, localName }) => `${exportName.name}:${localName.name}`,
      );
      return [start, end, `${SHARED}={${pairs.join(',')}};`];
    }),
    ...importMetas.map(({ start, end }): Edit => [start, end, '__meta']),
  ];
  const script = `(()=>{"use strict";const __meta={url:document.baseURI};${applyEdits(entry.code, edits)}})()`;
  return minifySync('entry.js', script)
    .code.trim()
    .replace(/<(?=\/script|!--)/gi, '\\x3c');
}

export function withoutEntryImports(chunk: Rolldown.OutputChunk, entryName: string): string {
  const { staticImports } = parseSync('chunk.js', chunk.code).module;
  const edits = staticImports
    .filter(({ moduleRequest }) => moduleRequest.value.endsWith(`/${entryName}`))
    .map(({ start, end, entries }): Edit => {
      const pairs = entries.map(
        ({ importName, localName }) => `${importName.name}:${localName.value}`,
      );
      return [start, end, `const{${pairs.join(',')}}=${SHARED};`];
    });
  const code = applyEdits(chunk.code, edits);
  if (code.includes(entryName))
    throw new Error(`${chunk.fileName} still refers to the entry chunk.`);
  return code;
}
