import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { serveFolders } from '../../static-server.ts';
import { interleaved, median, ratio, spread } from './figures.ts';
import { newPhone, settleIn, SLOW_NETWORK } from './phone.ts';
import { startTypist, whenTyped, type Typed } from './typist.ts';

const FLOOR = join(import.meta.dirname, 'floor');

async function coldVisit(browser: Browser, url: string): Promise<Typed & { bytes: number }> {
  const { context, page, devtools, slowDown } = await newPhone(browser);
  const arrivals: { at: number; bytes: number }[] = [];
  const counted = new Map<string, number>();
  const arrive = (id: string, at: number, bytes: number): void => {
    arrivals.push({ at, bytes });
    counted.set(id, (counted.get(id) ?? 0) + bytes);
  };
  devtools.on('Network.dataReceived', (data) =>
    arrive(data.requestId, data.timestamp, data.encodedDataLength),
  );
  // Headers, and all of a page's own bytes, are reported only at the end.
  devtools.on('Network.loadingFinished', ({ requestId, timestamp, encodedDataLength }) =>
    arrive(requestId, timestamp, encodedDataLength - (counted.get(requestId) ?? 0)),
  );
  await devtools.send('Network.enable');
  await devtools.send('Performance.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  await slowDown();
  await startTypist(page);
  const [typed] = await Promise.all([whenTyped(page), page.goto(url, { waitUntil: 'commit' })]);
  const { metrics } = await devtools.send('Performance.getMetrics');
  const start = metrics.find(({ name }) => name === 'NavigationStart')!.value;
  await context.close();
  const early = arrivals.filter(({ at }) => (at - start) * 1000 <= typed.letterAt);
  return { ...typed, bytes: early.reduce((sum, { bytes }) => sum + bytes, 0) };
}

async function firstVisitBytes(browser: Browser, site: string): Promise<number> {
  const server = await serveFolders({ '/': site });
  const phone = await newPhone(browser);
  await settleIn(phone, server.origin);
  await phone.context.close();
  await server.stop();
  return server.sent.reduce((sum, { bytes }) => sum + bytes, 0);
}

/** Cold visits to the floor, the site and its peers over a slow network. */
export async function firstLoad(
  browser: Browser,
  runs: number,
  site: string,
  peers: string[],
): Promise<void> {
  const folders = [FLOOR, site, ...peers];
  const names = ['floor', 'this site', ...peers];
  const servers = await Promise.all(folders.map((folder) => serveFolders({ '/': folder })));
  const visits = await interleaved(servers, runs, ({ origin }) => coldVisit(browser, origin));
  await Promise.all(servers.map((server) => server.stop()));

  const letters = visits.map((all) => all.map(({ letterAt }) => letterAt));
  const scored = visits[1]!.map(({ scoredAt }) => scoredAt!);
  const row = (times: number[], index: number): [string, object] => [
    names[index]!,
    {
      'kB before it': +(median(visits[index]!.map(({ bytes }) => bytes)) / 1000).toFixed(1),
      'first letter': spread(times, ' ms'),
      'against the floor': ratio(times, letters[0]!),
    },
  ];
  console.table(Object.fromEntries(letters.map(row)));
  console.log(`First guess scored: ${spread(scored, ' ms')}`);
  peers.forEach((peer, index) => {
    const theirs = letters[index + 2]!;
    console.log(`Against the first letter of ${peer}:`);
    console.log(
      `  first letter ${ratio(letters[1]!, theirs)}, first guess ${ratio(scored, theirs)}`,
    );
  });
  console.log(
    `Whole first visit: ${((await firstVisitBytes(browser, site)) / 1000).toFixed(1)} kB`,
  );
}
