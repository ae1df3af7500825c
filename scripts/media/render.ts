// Renders the pictures and icons in public/: npx tsx scripts/media/render.ts
import { loadBrand } from '../../src/build/brand/load.ts';
import { renderMedia } from '../../src/build/media/render/index.ts';
import { packageRoot } from '../../src/build/package-root.ts';
import { commitMedia } from './commit.ts';

await commitMedia(await renderMedia(await loadBrand(packageRoot), packageRoot));
