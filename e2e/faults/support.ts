import { unpackWords } from '../../src/core/word-pack.ts';
import { boardOf, indexWords } from '../../src/games/spellbound/rules/boards.ts';
import { gameData } from '../support/shelf.ts';

const index = indexWords(gameData('spellbound', 'words').flatMap(unpackWords));

/** Spellbound's letters and answers, once a board is shown. */
export const boardOnScreen = async (page) =>
  boardOf((await page.locator('.hive').textContent()).toLowerCase(), index);

export const statFigures = (page) => page.locator('[data-stat]');
