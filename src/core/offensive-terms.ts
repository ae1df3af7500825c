import { terms as de } from './offensive-terms/de.ts';
import { terms as en } from './offensive-terms/en.ts';
import { terms as es } from './offensive-terms/es.ts';
import { terms as fr } from './offensive-terms/fr.ts';
import type { Terms } from './offensive-terms/terms.ts';

/** By language. A site gets only its own: `offensiveTermsPlugin` writes this module for it. */
export const TERMS: Record<string, Terms> = { de, en, es, fr };
