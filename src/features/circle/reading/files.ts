import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { decodeText } from '../../../core/decode.ts';
import { SIZE_LIMIT } from './limit.ts';

export type FileFault = 'tooLarge' | 'unpacksTooLarge' | 'damagedZip' | 'emptyZip' | 'notText';

/** Deflate expands at most about 1,000 times, so one step cannot overshoot the limit by much. */
const STEP_BYTES = 16_384;

/** More than this at the start of a file, and it is a picture or some other binary. */
const MOST_STRAY_NULS = 2;

const isChatFile = (path: string): boolean =>
  /\.(txt|json|html?|csv)$/i.test(path) && !/(^|\/)(__MACOSX\/|\._)/.test(path);

/** The chat files of an archive with the sizes that it claims for them, without unpacking any. */
function listing(zip: Uint8Array): Map<string, number> {
  const sizes = new Map<string, number>();
  unzipSync(zip, {
    filter({ name, originalSize }) {
      if (isChatFile(name)) sizes.set(name, originalSize);
      return false;
    },
  });
  return sizes;
}

/** Throws as soon as a file outgrows the size that was claimed for it. */
function unpack(zip: Uint8Array, sizes: Map<string, number>): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  const started = new Set<string>();
  const stream = new Unzip((file) => {
    const size = sizes.get(file.name);
    if (size === undefined || started.has(file.name)) return;
    started.add(file.name);
    const bytes = new Uint8Array(size);
    let filled = 0;
    file.ondata = (error, part, isLast) => {
      if (error) throw error;
      bytes.set(part, filled);
      filled += part.length;
      if (isLast && filled === size) files.set(file.name, bytes);
    };
    file.start();
  });
  stream.register(UnzipInflate);
  for (let at = 0; at < zip.length && files.size < sizes.size; at += STEP_BYTES) {
    stream.push(zip.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= zip.length);
  }
  return files;
}

function zippedTexts(zip: Uint8Array): string[] | FileFault {
  try {
    const sizes = listing(zip);
    if (sizes.size === 0) return 'emptyZip';
    if ([...sizes.values()].reduce((sum, size) => sum + size) > SIZE_LIMIT)
      return 'unpacksTooLarge';
    const files = unpack(zip, sizes);
    if (files.size < sizes.size) return 'damagedZip';
    // Apps number or date the parts of a long export.
    const inOrder = [...files.keys()].sort(new Intl.Collator('en', { numeric: true }).compare);
    return inOrder.map((name) => decodeText(files.get(name)!));
  } catch {
    return 'damagedZip';
  }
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
