// Rebuilds the lists under words/ from their sources and words/review/.
// Usage: npx tsx scripts/words/derive.ts
import { deriveEnglish } from './english.ts';

deriveEnglish();
