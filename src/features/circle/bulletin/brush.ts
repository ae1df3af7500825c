import { seededRandom } from '../../../core/random.ts';

export interface Type {
  size: number;
  weight?: number;
  face?: 'display' | 'text';
  color: string;
  align?: CanvasTextAlign;
  /** Longer text is set smaller, and then cut short. */
  width?: number;
}

const SMALLEST = 0.75;

export async function loadFonts(): Promise<void> {
  const fonts = [
    '800 1em brand-display',
    '700 1em brand-display',
    '400 1em brand-text',
    '700 1em brand-text',
  ];
  await Promise.allSettled(fonts.map((font) => document.fonts.load(font)));
}

/** Draws in the site's own colours, named by token, and in its fonts. */
export class Brush {
  readonly #context: CanvasRenderingContext2D;
  readonly #random: () => number;
  readonly #style = getComputedStyle(document.documentElement);

  constructor(canvas: HTMLCanvasElement, seed: string) {
    this.#context = canvas.getContext('2d')!;
    this.#random = seededRandom(seed);
  }

  block(color: string, x: number, y: number, width: number, height: number, alpha = 1): void {
    const context = this.#context;
    context.fillStyle = this.#style.getPropertyValue(color);
    context.globalAlpha = alpha;
    context.fillRect(x, y, width, height);
    context.globalAlpha = 1;
  }

  /** A square stone about its centre, laid a little unevenly. */
  stone(color: string, x: number, y: number, size: number, { turn = 0, alpha = 1 } = {}): void {
    const [context, random] = [this.#context, this.#random];
    const [half, edge] = [size / 2, Math.max(1.5, size / 18)];
    const coat = (tone: string, strength: number, top = -half, height = size): void =>
      this.block(tone, -half, top, size, height, strength * alpha);
    context.save();
    context.translate(x, y);
    context.rotate(turn + (random() - 0.5) * (2.4 / size));
    coat(color, 1);
    coat(random() < 0.5 ? '--on-band' : '--shade', random() * 0.14);
    coat('--on-band', 0.22, -half, edge);
    coat('--shade', 0.22, half - edge, edge);
    context.restore();
  }

  /** Gives the width that the text took. */
  write(text: string, x: number, y: number, type: Type): number {
    const { width = Infinity } = type;
    this.#setFont(type);
    this.#setFont(type, Math.max(SMALLEST, Math.min(1, (width - 2) / this.#widthOf(text))));
    let shown = text;
    for (const letters = [...text]; this.#widthOf(shown) > width && letters.pop();) {
      shown = `${letters.join('').trimEnd()}…`;
    }
    this.#context.fillStyle = this.#style.getPropertyValue(type.color);
    this.#context.textAlign = type.align ?? 'left';
    this.#context.fillText(shown, x, y);
    return this.#widthOf(shown);
  }

  wrap(text: string, type: Type & { width: number }, most = Infinity): string[] {
    this.#setFont(type);
    const count = this.#linesOf(text, type.width).length;
    // The narrowest measure that needs no further line leaves no word stranded on the last.
    const least = Math.max(
      type.width / 2,
      ...text.split(' ').map((word) => this.#widthOf(` ${word}`) + 20),
    );
    let width = type.width;
    while (width > least && this.#linesOf(text, width - 20).length === count) width -= 20;
    return this.#linesOf(text, width, most);
  }

  #setFont({ size, weight = 400, face = 'text' }: Type, scale = 1): void {
    const fallback = this.#style.getPropertyValue(`--font-${face}`);
    this.#context.font = `${weight} ${size * scale}px brand-${face}, ${fallback}`;
  }

  #widthOf(text: string): number {
    return this.#context.measureText(text).width;
  }

  #linesOf(text: string, width: number, most = Infinity): string[] {
    const lines = [''];
    // A word that is wider than a line, or a script without spaces, breaks between letters.
    const pieces = text
      .split(/(?= )|(?<=\p{L}-)/u)
      .flatMap((word) => (this.#widthOf(word) > width ? word.match(/ ?\P{M}\p{M}*/gu)! : word));
    for (const piece of pieces) {
      const longer = lines.at(-1) + piece;
      if (lines.length >= most || longer === piece || this.#widthOf(longer) <= width)
        lines[lines.length - 1] = longer;
      else lines.push(piece.trimStart());
    }
    return lines;
  }
}
