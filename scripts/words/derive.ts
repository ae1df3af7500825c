// Rebuilds the lists under words/ from their sources and words/review/.
// Usage: npx tsx scripts/words/derive.ts
import { deriveDefinitions } from './definitions.ts';
import { deriveEnglish } from './english.ts';
import { deriveSpanish } from './spanish.ts';

deriveEnglish();
deriveSpanish();
deriveDefinitions();
