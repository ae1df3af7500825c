import { Buffer as ShapingBuffer, Font, shape, Variation } from 'harfbuzzjs';
import { faceOf, nearestCut, nearestWeight, type Cut } from '../../theme/font-subsets.ts';
import { escapeMarkup } from '../markup.ts';

/** A line of text as outlines, so that a picture needs no font installed. Measures are in ems. */
export interface Line {
  width: number;
  /** How far the ink reaches above and below the baseline. */
  above: number;
  below: number;
  /** SVG for the line, starting at `x` on the baseline `y`. */
  draw(x: number, y: number, size: number): string;
}

export type Typesetter = (text: string) => Line;

const round = (value: number): number => Number(value.toPrecision(4));

/** For letters that the brand's font lacks, as on the page. Its measures are estimates. */
function systemLine(text: string, weight: number): Line {
  const width = [...text].length * (weight > 500 ? 0.74 : 0.62);
  const draw = (x: number, y: number, size: number): string =>
    `<text x="${x}" y="${y}" font-size="${size}" font-family="sans-serif" ` +
    `font-weight="${weight}">${escapeMarkup(text)}</text>`;
  return { width, above: 0.72, below: 0, draw };
}

export function typesetter(scripts: Cut[][], weight: number): Typesetter {
  const faces = scripts.map((script) => {
    const cut = nearestCut(script, weight);
    const font = new Font(faceOf(cut.sfnt));
    font.setScale(1000, 1000);
    font.setVariations([new Variation('wght', nearestWeight(cut, weight))]);
    return { font, characters: cut.characters };
  });

  return (text) => {
    const runs: { font: Font; text: string }[] = [];
    for (const character of text) {
      const font = faces.find(({ characters }) => characters.includes(character))?.font;
      if (!font && /\p{L}/u.test(character)) return systemLine(text, weight);
      if (!font) continue;
      if (runs.at(-1)?.font === font) runs.at(-1)!.text += character;
      else runs.push({ font, text: character });
    }

    let [pen, above, below, paths] = [0, 0, 0, ''];
    for (const run of runs) {
      const buffer = new ShapingBuffer();
      buffer.addText(run.text);
      buffer.guessSegmentProperties();
      shape(run.font, buffer);
      for (const { codepoint: glyph, xAdvance = 0 } of buffer.getGlyphInfosAndPositions()) {
        const { yBearing = 0, height = 0 } = run.font.glyphExtents(glyph) ?? {};
        [above, below] = [Math.max(above, yBearing), Math.max(below, -yBearing - height)];
        const outline = run.font.glyphToPath(glyph).replace(/\.\d+/g, '');
        paths += `<path${pen ? ` transform="translate(${pen})"` : ''} d="${outline}"/>`;
        pen += xAdvance;
      }
    }
    const draw = (x: number, y: number, size: number): string => {
      const scale = round(size / 1000);
      return `<g transform="matrix(${scale} 0 0 ${-scale} ${round(x)} ${round(y)})">${paths}</g>`;
    };
    return { width: pen / 1000, above: above / 1000, below: below / 1000, draw };
  };
}

/** SVG for a line whose ink is centred on (x, y) and fits a box. */
export function centred(line: Line, x: number, y: number, width: number, height: number): string {
  const size = Math.min(width / (line.width || 1), height / (line.above + line.below || 1));
  return line.draw(x - (line.width * size) / 2, y + ((line.above - line.below) * size) / 2, size);
}

/** Breaks text into lines at the largest size, up to `largest`, at which it fits a box. */
export function fitted(
  set: Typesetter,
  text: string,
  box: { width: number; height: number; largest: number; leading: number },
): { lines: Line[]; size: number } {
  for (let size = box.largest; ; size *= 0.95) {
    const rows: string[] = [];
    for (const word of text.split(/\s+/).filter(Boolean)) {
      const longer = `${rows.at(-1)} ${word}`;
      if (rows.length > 0 && set(longer).width * size <= box.width) rows[rows.length - 1] = longer;
      else rows.push(word);
    }
    const lines = rows.map(set);
    const narrowEnough = lines.every(({ width }) => width * size <= box.width);
    if (narrowEnough && lines.length * size * box.leading <= box.height) return { lines, size };
  }
}
