import {
  fixedTokens,
  GREEN_YELLOW_TOKENS,
  highContrastTokens,
  themeTokens,
  type Tokens,
} from '../../maker/theme/tokens.ts';
import type { Brand } from '../brand/load.ts';

export const FALLBACK_FONTS = { display: 'Verdana,sans-serif', text: 'Arial,sans-serif' };

const shorten = (value: string): string => value.replace(/^#(.)\1(.)\2(.)\3$/, '#$1$2$3');

/** A rule that sets the tokens which differ from those already in force. */
function rule(selector: string, tokens: Tokens, inForce: Tokens = {}): string {
  const declarations = Object.entries(tokens)
    .filter(([name, value]) => inForce[name] !== value)
    .map(([name, value]) => `--${name}:${shorten(value)}`);
  return `${selector}{${declarations.join(';')}}`;
}

/** Every colour token in every theme, and the fonts that serve until the brand's have loaded. */
export function themeCss({ colors }: Pick<Brand, 'colors'>): string {
  const light = { ...fixedTokens(colors), ...themeTokens(colors, 'light') };
  const fonts = { 'font-display': FALLBACK_FONTS.display, 'font-text': FALLBACK_FONTS.text };
  return [
    rule(':root', { ...light, ...fonts }),
    rule(':root[data-theme=dark]', themeTokens(colors, 'dark'), light),
    rule(':root[data-contrast]', highContrastTokens(false)),
    rule('[data-theme=dark][data-contrast]', highContrastTokens(true), highContrastTokens(false)),
    rule(':root[data-green-yellow]:not([data-contrast])', GREEN_YELLOW_TOKENS),
  ].join('');
}
