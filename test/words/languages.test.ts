import { join } from 'node:path';
import { build } from 'vite';
import { describe, expect, it } from 'vitest';
import { packageRoot } from '../../src/build/package-root.ts';
import {
  hasOffensiveList,
  offensiveTermsPlugin,
  offensiveTest,
} from '../../src/build/words/offensive.ts';
import { starterAnswers } from '../../src/build/words/starter-answers.ts';
import { resolveLanguage } from '../../src/maker/brand/languages.ts';
import { createSpeller } from '../../src/maker/spelling.ts';

const spellerOf = (language) =>
  createSpeller({ wordLength: 5, language: resolveLanguage(language) });

async function flagged(language, words, own?) {
  return words
    .split(' ')
    .filter(await offensiveTest(spellerOf(language), own))
    .join(' ');
}

describe('starter answers', () => {
  it.each(['de', 'de-CH', 'fr'])('last two years in %s', async (code) => {
    expect((await starterAnswers(spellerOf(code))).length).toBeGreaterThanOrEqual(730);
  });

  it.each(['de', 'fr', 'it', 'nl', 'pl', 'pt', 'sv', 'tr'])(
    'are not English in %s',
    async (code) => {
      const answers = await starterAnswers(spellerOf(code));
      expect(answers.filter((word) => /^(stone|hindi|ounce|month|today)$/.test(word))).toEqual([]);
    },
  );

  it('are the language’s own where it has no pack', async () => {
    expect(await starterAnswers(spellerOf('it'))).toContain('marzo');
  });

  it('are a run of letters in a language that Node does not know', async () => {
    const klingon = { code: 'tlh', alphabet: 'abcdefghijklmnopqrstuvwxyz' };
    expect(await starterAnswers(spellerOf(klingon))).toEqual(['abcde']);
  });
});

describe('the test for offensive answers', () => {
  it('knows which languages have a list', () => {
    const codes = ['en-GB', 'es', 'de-AT', 'fr', 'sv', 'it'];
    expect(codes.filter(hasOffensiveList)).toEqual(codes.slice(0, 4));
  });

  it('uses the game’s language alone', async () => {
    const words = 'sambo moron neger nègre putas';
    expect(await flagged('en', words)).toBe('sambo moron');
    expect(await flagged('de', words)).toBe('neger');
    expect(await flagged('fr', words)).toBe('nègre');
    expect(await flagged('es', words)).toBe('putas');
    expect(await flagged('sv', words)).toBe('');
  });

  it('takes a brand’s words to block and to allow, however they are typed', async () => {
    const own = { block: ['Rival'], allow: ['PRICK', 'Moron'] };
    expect(await flagged('en', 'rival prick moron whore', own)).toBe('rival whore');
    expect(await flagged('fr', 'école ecole', { block: ['École'] })).toBe('école ecole');
    expect(await flagged('de', 'groß gross', { block: ['groß'] })).toBe('groß gross');
    expect(await flagged('sv', 'jävla javla', { block: ['JÄVLA'] })).toBe('jävla');
    expect(await flagged('ru', 'дурак дурка', { block: ['Дурак'] })).toBe('дурак');
  });
});

describe('a site’s filter', () => {
  async function bundled(code, own?) {
    const [{ output }] = (await build({
      configFile: false,
      logLevel: 'silent',
      plugins: [offensiveTermsPlugin(resolveLanguage(code), own)],
      build: {
        write: false,
        lib: { entry: join(packageRoot, 'src/core/offensive.ts'), formats: ['es'] },
      },
    })) as { output: { code: string }[] }[];
    const text = output[0].code;
    return { text, filter: await import(`data:text/javascript,${encodeURIComponent(text)}`) };
  }

  it('holds its own language and its brand’s words, and no other language', async () => {
    const { text, filter } = await bundled('de-AT', { block: ['Depp'], allow: ['Tussi'] });
    expect(text).not.toMatch(/wetback|bougnoul|gilipoll/);
    const names = ['Kanake', 'D3pp', 'Tussi', 'Anna'];
    expect(names.filter((name) => filter.isOffensiveName(name, 'de-AT'))).toEqual([
      'Kanake',
      'D3pp',
    ]);
  });

  it('holds only its brand’s words where the language has no list', async () => {
    const { filter } = await bundled('sv', { block: ['jävla'] });
    expect(filter.offendingWord('Min sambo, den jävla katten', 'sv')).toBe('jävla');
  });
});
