import { attempt } from '../../../core/attempt.ts';
import { compareText } from '../../../core/lists.ts';
import { packText, unpackText } from '../../../core/packed-text.ts';
import { headingFault, readDocument, toDocument } from './document.ts';
import { countRecords, eachList, type History, type Reading, type Site } from './history.ts';

export const TRANSFER_ROUTE = '#/history/take/';

/** In characters. Browsers and the roomier chat apps carry a link this long. */
export const LINK_LIMIT = 60_000;
/** A version 30 QR code. A denser one is hard to scan from a phone's screen. */
export const CODE_LIMIT = 1732;
export const MOST_CODES = 6;
export const UNPACKED_LIMIT = 2_000_000;

/** Links that between them carry a history. */
export interface Transfer {
  links: string[];
  /** False when there was room only for the daily word games and what goes with them. */
  whole: boolean;
}

/** What follows the route in a link, or nothing when no reader would unpack so much. */
export function packHistory(history: History, site: Site): string | undefined {
  const { fits, pack } = site.columns;
  const rounds = history.rounds.filter((round) => !fits(round));
  const dailies = pack(history.rounds.filter(fits));
  const text = JSON.stringify({ ...toDocument({ ...history, rounds }, site), dailies });
  const bytes = text.length + 2 * (text.match(/[\u0080-\uffff]/g)?.length ?? 0);
  return bytes <= UNPACKED_LIMIT ? packText(text) : undefined;
}

export function readTransfer(code: string, site: Site): Reading {
  if (code.length > 2 * LINK_LIMIT) return { fault: 'tooLarge' };
  // A chat app may have taken the sentence's punctuation into the link.
  const unpacked = unpackText(/^[\w-]*/.exec(code)![0], UNPACKED_LIMIT);
  if ('fault' in unpacked) return { fault: unpacked.fault === 'damaged' ? 'cutOff' : 'tooLarge' };
  const data = attempt(() => JSON.parse(unpacked.text));
  const refusal = headingFault(data, site);
  if (refusal) return refusal;
  const dailies = site.columns.unpack(data.dailies);
  if (!dailies || !Array.isArray(data.rounds)) return { fault: 'damaged' };
  return readDocument({ ...data, rounds: [...dailies, ...data.rounds] }, site);
}

/** The daily games in `count` even runs. Each is a history of its own, so any order will do. */
function dailyParts(history: History, count: number): History[] {
  const dailies = history.rounds;
  const edge = (part: number): number => Math.round((part * dailies.length) / count);
  return Array.from({ length: count }, (_, part) => ({
    ...history,
    rounds: dailies.slice(edge(part), edge(part + 1)),
  }));
}

/** As much as fits in one link, and in a short series of QR codes. Either may be missing. */
export function planTransfer(
  history: History,
  site: Site,
  address: string,
): { link?: Transfer; codes?: Transfer } {
  const linkOf = (part: History): string => {
    const code = packHistory(part, site);
    return code ? address + TRANSFER_ROUTE + code : '';
  };
  const everything = linkOf(history);
  const { rounds, lists } = history;
  const dailies = rounds
    .filter(({ game, mode }) => game === site.columns.game && mode === 'daily')
    .sort((a, b) => compareText(a.key, b.key));
  const kept = eachList(
    site.lists,
    ({ field, withDailies }) => (withDailies && lists[field]) || [],
  );
  const least = { ...history, rounds: dailies, lists: kept };
  const onlyDailies =
    dailies.length === rounds.length && countRecords(kept) === countRecords(lists);

  function fit(limit: number, mostParts: number): Transfer | undefined {
    const fits = (link: string): boolean => link !== '' && link.length <= limit;
    if (fits(everything)) return { links: [everything], whole: true };
    if (dailies.length + countRecords(kept) === 0) return undefined;
    for (let count = 1; count <= mostParts; count++) {
      const links = dailyParts(least, count).map(linkOf);
      if (links.every(fits)) return { links, whole: onlyDailies };
      if (links.join('').length > limit * mostParts) return undefined;
    }
  }

  return { link: fit(LINK_LIMIT, 1), codes: fit(CODE_LIMIT, MOST_CODES) };
}
