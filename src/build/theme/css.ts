import type { Brand } from '../brand/load.ts';
import { fixedTokens, highContrastTokens, themeTokens } from './tokens.ts';
import type { Tokens } from './tokens.ts';

const shorten = (value: string): string => value.replace(/^#(.)\1(.)\2(.)\3$/, '#$1$2$3');

/** A rule that sets the tokens which differ from those already in force. */
function rule(selector: string, tokens: Tokens, inForce: Tokens = {}, extra = ''): string {
  const declarations = Object.entries(tokens)
    .filter(([name, value]) => inForce[name] !== value)
    .map(([name, value]) => `--${name}:${shorten(value)}`);
  return `${selector}{${extra}${declarations.join(';')}}`;
}

/** Every colour token in every theme, and the fonts that serve until the brand's have loaded. */
export function themeCss({ colors }: Pick<Brand, 'colors'>): string {
  const light = { ...fixedTokens(colors), ...themeTokens(colors, 'light') };
  const fonts = { 'font-display': 'system-ui,sans-serif', 'font-text': 'system-ui,sans-serif' };
  return [
    rule(':root', { ...light, ...fonts }, {}, 'color-scheme:light;'),
    rule(':root[data-theme=dark]', themeTokens(colors, 'dark'), light, 'color-scheme:dark;'),
    rule(':root[data-contrast]', highContrastTokens(false), light),
    rule('[data-theme=dark][data-contrast]', highContrastTokens(true), highContrastTokens(false)),
  ].join('');
}
