import { join } from 'node:path';
import { normalizePath, type Plugin, type Rolldown } from 'vite';
import { packageRoot } from './package-root.ts';

const source = (file: string): string => normalizePath(join(packageRoot, 'src', file));

function importedBy(start: string, graph: Rolldown.ChunkingContext): Set<string> {
  const found = new Set([start]);
  for (const id of found) graph.getModuleInfo(id)?.importedIds.forEach((other) => found.add(other));
  return found;
}

/** Keeps the page's modules in one chunk and the engine's in another: the first letter waits while each request is made. */
export function engineChunkPlugin(): Plugin {
  let chunks: [name: string, modules: Set<string>][] | undefined;
  function name(id: string, graph: Rolldown.ChunkingContext): string | undefined {
    chunks ??= [
      ['entry', importedBy(normalizePath(join(packageRoot, 'index.html')), graph)],
      ['engine', importedBy(source('app/engine.ts'), graph)],
    ];
    return chunks.find(([, modules]) => modules.has(id))?.[0];
  }
  const codeSplitting = { groups: [{ name }], includeDependenciesRecursively: false };
  return {
    name: 'tessera:engine-chunk',
    config: () => ({
      build: {
        rolldownOptions: { preserveEntrySignatures: 'allow-extension', output: { codeSplitting } },
      },
    }),
  };
}
