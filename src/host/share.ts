import { brand } from 'virtual:brand';
import { publisher } from 'virtual:publisher';
import { href } from '../core/address.ts';
import { addressOf, numberOn, type CatalogEntry } from '../core/catalog-entry.ts';
import type { Round } from '../core/round.ts';
import { shareLine } from '../core/share-line.ts';
import { settings } from '../store/settings.ts';
import { siteAddress } from '../ui/share.ts';

/** A result without spoilers. */
export interface Shared {
  /** The first line, where it is not the usual one that Circle reads. */
  line?: string;
  /** What follows it: symbols, and the same in words. */
  symbols: string;
  words: string;
}

export function resultText(
  entry: CatalogEntry,
  round: Round,
  { line, symbols, words }: Shared,
): string {
  const { shareInWords, shareAddress } = settings.get();
  const route = addressOf(entry);
  const parts = [
    line ?? shareLine(brand.name, entry, { ...round, number: numberOn(entry, round.key) }),
    shareInWords ? words : symbols,
    shareAddress && (route === href() ? publisher.shareUrl || siteAddress() : siteAddress(route)),
  ];
  // A grid of guesses stands apart, as players know it from other games.
  return parts.filter(Boolean).join('tries' in entry ? '\n\n' : '\n');
}
