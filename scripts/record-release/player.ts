import { readFileSync } from 'node:fs';
import { expect, type Browser, type Page } from '@playwright/test';

export interface StoredRound {
  status: string;
  score?: number;
  puzzle: { answer: string };
}

interface Device {
  records: Record<string, { rev: number; data: unknown }>;
  localStorage: Record<string, string>;
}

/** Stands for the recording server's address in links and share texts. */
const ADDRESS = 'https://example.org/tessera/';

/** A browser profile with a fake clock, and the steps of someone who uses it. */
export class Player {
  page!: Page;
  url!: string;
  /** What the page showed for each round, by the round's key in storage. */
  shown: Record<string, unknown> = {};

  static async open(browser: Browser, url: string, time: string): Promise<Player> {
    const context = await browser.newContext({
      viewport: { width: 360, height: 640 },
      locale: 'en-GB',
      timezoneId: 'Europe/London',
      reducedMotion: 'reduce',
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    await context.clock.install({ time });
    return Object.assign(new Player(), { page: await context.newPage(), url });
  }

  async visit(route: string, time?: string): Promise<void> {
    await this.page.goto('about:blank');
    if (time) await this.page.clock.setSystemTime(time);
    await this.page.goto(this.url + route);
    await this.settle();
  }

  settle = (): Promise<void> => this.page.waitForTimeout(600);

  async wait(seconds: number): Promise<void> {
    await this.page.clock.setSystemTime(
      (await this.page.evaluate(() => Date.now())) + seconds * 1e3,
    );
  }

  async press(name: string | RegExp): Promise<void> {
    await this.page.getByRole('button', { name, exact: true }).last().click();
    await this.settle();
  }

  async enter(...words: string[]): Promise<void> {
    for (const word of words) {
      await this.wait(3);
      await this.page.keyboard.type(`${word}\n`);
      await this.settle();
    }
  }

  async copy(): Promise<string> {
    await this.press('Copy');
    const text = await this.page.evaluate(() => navigator.clipboard.readText());
    return text.replaceAll(this.url, ADDRESS);
  }

  async download(name: string): Promise<Buffer> {
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.press(name)]);
    return readFileSync(await file.path());
  }

  device(): Promise<Device> {
    // A string, because tsx adds helpers to functions that the page does not have.
    return this.page.evaluate(`new Promise((resolve) => {
      indexedDB.open('tessera').onsuccess = ({ target: { result: database } }) => {
        const store = database.transaction('records').objectStore('records');
        const [keys, values] = [store.getAllKeys(), store.getAll()];
        values.onsuccess = () => {
          database.close();
          const records = Object.fromEntries(keys.result.map((key, n) => [key, values.result[n]]));
          resolve({ records, localStorage: { ...localStorage } });
        };
      };
    })`);
  }

  /** The round that was saved last. */
  async round(): Promise<[key: string, round: StoredRound]> {
    const [key, { data }] = Object.entries((await this.device()).records)
      .filter(([name]) => name.startsWith('round/'))
      .sort(([, a], [, b]) => b.rev - a.rev)[0]!;
    return [key, data as StoredRound];
  }

  /** Notes the round on screen, which must have come to `expected`. */
  async note(what: string, expected: RegExp): Promise<string | undefined> {
    const result = this.page.locator('[data-result], .game-result').first();
    if (!expected.test('playing')) await result.waitFor();
    await this.settle();
    const [key, { status, score }] = await this.round();
    expect(status, what).toMatch(expected);
    const canShare = await this.page.getByRole('button', { name: 'Copy', exact: true }).count();
    const share = canShare ? await this.copy() : undefined;
    const text = (await result.count()) ? await result.innerText() : undefined;
    this.shown[key] = { what, route: new URL(this.page.url()).hash, status, score, text, share };
    return share;
  }
}

export const linkIn = (text = ''): string => text.slice(text.lastIndexOf(ADDRESS)).trim();

export const routeOf = (link: string): string => new URL(link).hash;
