// Rebuilds the lists under words/ from their sources and words/review/.
// Usage: npx tsx scripts/words/derive.ts
import { deriveDefinitions } from './definitions.ts';
import { deriveEnglish } from './english.ts';
import { deriveFrench } from './french.ts';
import { deriveGerman } from './german.ts';
import { deriveSpanish } from './spanish.ts';

deriveEnglish();
deriveSpanish();
deriveGerman();
deriveFrench();
deriveDefinitions();
