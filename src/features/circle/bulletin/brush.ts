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

/** Draws in the site's own colours, named by token, and in its fonts. */
export interface Brush {
  block(color: string, x: number, y: number, width: number, height: number, alpha?: number): void;
  /** A square stone about its centre, laid a little unevenly. */
  stone(
    color: string,
    x: number,
    y: number,
    size: number,
    options?: { turn?: number; alpha?: number },
  ): void;
  /** Gives the width that the text took. */
  write(text: string, x: number, y: number, type: Type): number;
  wrap(text: string, type: Type & { width: number }, most: number): string[];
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

export function createBrush(canvas: HTMLCanvasElement, seed: string): Brush {
  const context = canvas.getContext('2d')!;
  const style = getComputedStyle(document.documentElement);
  const token = (name: string): string => style.getPropertyValue(name);
  const random = seededRandom(seed);
  const widthOf = (text: string): number => context.measureText(text).width;

  function setFont({ size, weight = 400, face = 'text' }: Type, scale = 1): void {
    context.font = `${weight} ${size * scale}px brand-${face}, ${token(`--font-${face}`)}`;
  }

  function block(
    color: string,
    x: number,
    y: number,
    width: number,
    height: number,
    alpha = 1,
  ): void {
    context.fillStyle = token(color);
    context.globalAlpha = alpha;
    context.fillRect(x, y, width, height);
    context.globalAlpha = 1;
  }

  const linesOf = (text: string, width: number, most: number): string[] =>
    text.split(' ').reduce((lines: string[], word) => {
      const longer = `${lines.at(-1)} ${word}`;
      const fits = lines.length >= most || (lines.length > 0 && widthOf(longer) <= width);
      return fits ? [...lines.slice(0, -1), longer] : [...lines, word];
    }, []);

  return {
    block,
    stone(color, x, y, size, { turn = 0, alpha = 1 } = {}) {
      const [half, edge] = [size / 2, Math.max(1.5, size / 18)];
      context.save();
      context.translate(x, y);
      context.rotate(turn + (random() - 0.5) * (2.4 / size));
      block(color, -half, -half, size, size, alpha);
      block(
        random() < 0.5 ? '--on-band' : '--shade',
        -half,
        -half,
        size,
        size,
        random() * 0.14 * alpha,
      );
      block('--on-band', -half, -half, size, edge, 0.22 * alpha);
      block('--shade', -half, half - edge, size, edge, 0.22 * alpha);
      context.restore();
    },
    write(text, x, y, type) {
      const { width = Infinity } = type;
      setFont(type);
      setFont(type, Math.max(SMALLEST, Math.min(1, (width - 2) / widthOf(text))));
      let shown = text;
      for (const letters = [...text]; widthOf(shown) > width && letters.pop();) {
        shown = `${letters.join('').trimEnd()}…`;
      }
      context.fillStyle = token(type.color);
      context.textAlign = type.align ?? 'left';
      context.fillText(shown, x, y);
      return widthOf(shown);
    },
    wrap(text, type, most) {
      setFont(type);
      const count = linesOf(text, type.width, Infinity).length;
      // The narrowest measure that needs no further line leaves no word stranded on the last.
      let width = type.width;
      while (width > type.width / 2 && linesOf(text, width - 20, Infinity).length === count)
        width -= 20;
      return linesOf(text, width, most);
    },
  };
}
