import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from '../server/postgres.ts';

const PROGRAM = '/usr/share/mediawiki';

export const hasMediaWiki: boolean = existsSync(PROGRAM);
if (process.env.REQUIRE_MEDIAWIKI && !hasMediaWiki) throw new Error('MediaWiki is missing.');

export interface ScratchWiki {
  api: string;
  /** Adds or replaces pages of wikitext, by title. */
  write(pages: Record<string, string>): Promise<unknown>;
  stop(): Promise<void>;
}

/** Debian's MediaWiki on loopback, in a scratch folder. */
export async function startWiki(): Promise<ScratchWiki> {
  const folder = mkdtempSync(join(tmpdir(), 'tessera-wiki-'));
  const host = `127.0.0.1:${await freePort()}`;
  const settings = join(folder, 'LocalSettings.php');
  const options = { cwd: PROGRAM, env: { ...process.env, MW_CONFIG_FILE: settings } };
  const run = (script: string, ...args: string[]): Promise<unknown> =>
    promisify(execFile)('php', [`maintenance/${script}.php`, ...args], options);

  await run(
    'install',
    ...['--dbtype=sqlite', `--dbpath=${folder}`, `--confpath=${folder}`, `--server=http://${host}`],
    ...['--scriptpath=', '--pass=only-for-this-test', '--skins=', 'Test wiki', 'Admin'],
  );
  appendFileSync(
    settings,
    `$wgParserCacheType = CACHE_NONE; $wgJobRunRate = 0; $wgCacheDirectory = '${folder}';
    $wgRightsText = 'CC BY-SA 4.0'; $wgRightsUrl = 'https://creativecommons.org/licenses/by-sa/4.0/';`,
  );

  const server = spawn('php', ['-q', '-d', 'opcache.enable_cli=1', '-S', host], options);
  const ended = once(server, 'close');
  // It says that it has started.
  await Promise.race([once(server.stderr, 'data'), ended]);
  server.stdout.resume();
  return {
    api: `http://${host}/api.php`,
    write(pages) {
      const fileOf = (title: string): string => join(folder, `${title}.txt`);
      for (const [title, text] of Object.entries(pages)) writeFileSync(fileOf(title), text);
      return run('importTextFiles', '--overwrite', ...Object.keys(pages).map(fileOf));
    },
    async stop() {
      server.kill();
      await ended;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
