// Times the chat reader on made-up exports. Each is read in a process of its own, so that the
// peak memory is that of one reading: Node itself, the file's bytes, its text and the results.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { sampleChat } from '../../test/features/circle/fixtures/sample-chat.ts';

const MB = 1_000_000;
const TARGET = { megabytes: 20, seconds: 2, memory: 200 };

const android = sampleChat('2026-01-01', '2026-12-25').text;
const HEADER = /^(\S+), (\S+) - (.+?): /gm;
const telegram = android
  .split(/^(?=\S+, \S+ - )/m)
  .map((message) => {
    const [header, , , from] = new RegExp(HEADER.source).exec(message)!;
    const text = message.slice(header.length);
    return `${JSON.stringify({ type: 'message', date: '2026-12-01T10:00:00', from, text, text_entities: [{ type: 'plain', text }] }, null, 1)},`;
  })
  .join('\n');

const repeated = (unit: string, megabytes: number): string =>
  unit.repeat(Math.ceil((megabytes * MB) / Buffer.byteLength(unit)));

const CASES: [name: string, text: () => string][] = [
  ['WhatsApp, Android, a tenth', () => repeated(android, TARGET.megabytes / 10)],
  ['WhatsApp, Android', () => repeated(android, TARGET.megabytes)],
  [
    'WhatsApp, iOS',
    () =>
      repeated(
        android.replace(HEADER, '\u200e[$1, $2:00\u202fAM] ~\u202f$3: ').replaceAll('\n', '\r\n'),
        TARGET.megabytes,
      ),
  ],
  ['Discord', () => repeated(android.replace(HEADER, '$3 — Yesterday at $2\n'), TARGET.megabytes)],
  ['Names only', () => repeated(android.replace(HEADER, '$3\n'), TARGET.megabytes)],
  ['Telegram JSON', () => `{"messages": [${repeated(telegram, TARGET.megabytes)}{}]}`],
];

const READER = `
import { readFileSync } from 'node:fs';
const { readChat } = await import(process.argv[1]);
const started = performance.now();
const { results } = readChat(readFileSync(process.argv[2], 'utf8'));
const seconds = (performance.now() - started) / 1000;
const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
console.log(JSON.stringify({ results: results.length, seconds, cpu: (userCPUTime + systemCPUTime) / 1e6, memory: maxRSS * 1024 / ${MB} }));
`;

type Figures = Record<'results' | 'seconds' | 'cpu' | 'memory', number>;

const folder = mkdtempSync(join(tmpdir(), 'circle-bench-'));
try {
  const entry = join(import.meta.dirname, '../../src/package/circle.ts');
  const lib = { entry, formats: ['es' as const], fileName: () => 'circle.mjs' };
  await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    build: { lib, outDir: folder },
  });
  const [library, file] = [pathToFileURL(join(folder, 'circle.mjs')).href, join(folder, 'chat')];
  const rows = CASES.map(([name, text]) => {
    writeFileSync(file, text());
    const output = execFileSync(process.execPath, [
      '--input-type=module',
      '-e',
      READER,
      library,
      file,
    ]);
    const { results, seconds, cpu, memory } = JSON.parse(String(output)) as Figures;
    if (seconds > TARGET.seconds || memory > TARGET.memory) process.exitCode = 1;
    const size = readFileSync(file).length / MB;
    return [
      name,
      {
        MB: +size.toFixed(1),
        results,
        seconds: +seconds.toFixed(2),
        'CPU seconds': +cpu.toFixed(2),
        'peak MB': Math.round(memory),
      },
    ];
  });
  console.log(
    `Reading a chat. Target: ${TARGET.megabytes} MB in ${TARGET.seconds} s and ${TARGET.memory} MB.`,
  );
  console.table(Object.fromEntries(rows));
} finally {
  rmSync(folder, { recursive: true });
}
