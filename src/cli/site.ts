import { build, mergeConfig } from 'vite';
import { siteConfig } from '../app/site.ts';
import type { Lists } from '../build/words/lists.ts';
import { gameWords } from '../build/words/load.ts';
import type { Plan } from '../maker/schedule/plan.ts';
import type { Game } from './game.ts';

export async function writeSite(
  dir: string,
  { brand }: Game,
  { lists, plan }: { lists: Lists; plan: Plan },
  outDir: string,
): Promise<void> {
  const config = await siteConfig({ dir, brand, words: await gameWords(lists, plan, brand) });
  await build(mergeConfig(config, { logLevel: 'silent', build: { outDir, emptyOutDir: true } }));
}
