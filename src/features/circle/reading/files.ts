import { unzipSync, type UnzipFileInfo } from 'fflate';
import { attempt } from '../../../core/attempt.ts';
import { decodeText } from '../../../core/decode.ts';
import { SIZE_LIMIT } from './limit.ts';

export type FileFault = 'tooLarge' | 'unpacksTooLarge' | 'damagedZip' | 'emptyZip' | 'notText';

/** More than this at the start of a file, and it is a picture or some other binary. */
const MOST_STRAY_NULS = 2;

const isChatFile = (path: string): boolean =>
  /\.(txt|json|html?|csv)$/i.test(path) && !/(^|\/)(__MACOSX\/|\._)/.test(path);

function zippedTexts(zip: Uint8Array): string[] | FileFault {
  const sizes = new Map<string, number>();
  let total = 0;
  const filter = ({ name, size, originalSize }: UnzipFileInfo): boolean => {
    if (!isChatFile(name)) return false;
    // A file is cut at the size that is claimed for it, and packing never adds this much.
    if (size > 1.2 * originalSize + 64) throw new Error('The size is wrong');
    sizes.set(name, originalSize);
    return (total += originalSize) <= SIZE_LIMIT;
  };
  const files = attempt(() => unzipSync(zip, { filter }));
  if (total > SIZE_LIMIT) return 'unpacksTooLarge';
  if (!files || [...sizes].some(([name, size]) => files[name]!.length !== size))
    return 'damagedZip';
  if (sizes.size === 0) return 'emptyZip';
  // Apps number or date the parts of a long export.
  const inOrder = [...sizes.keys()].sort(new Intl.Collator('en', { numeric: true }).compare);
  return inOrder.map((name) => decodeText(files[name]!));
}

/** The text of a file, or of each chat file in a zip archive. */
export function textsOf(bytes: Uint8Array): string[] | FileFault {
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2]! < 8;
  if (isZip) return zippedTexts(bytes);
  const text = decodeText(bytes);
  return text.slice(0, 1000).split('\0').length > MOST_STRAY_NULS + 1 || text.startsWith('%PDF')
    ? 'notText'
    : [text];
}
