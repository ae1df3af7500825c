import { expect, test } from 'vitest';
import { withFinalSlash } from '../../src/core/site-address.ts';

test.each(['/word', '/v1.2', '/word-index', '/html'])('%s gets a slash', (path) => {
  expect(withFinalSlash(`https://example.org${path}`)).toBe(`https://example.org${path}/`);
});

test.each(['/', '/word/', '/word/index.html', '/word/index'])('%s stays as it is', (path) => {
  expect(withFinalSlash(`https://example.org${path}`)).toBe(`https://example.org${path}`);
});
