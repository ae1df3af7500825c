import { h } from '../../../ui/dom.ts';
import { isSignal, piecesOf, type Clue, type Piece } from '../rules/clue.ts';

export type Part = 'definition' | 'signal' | 'material';

export const partOf = ({ role, letters }: Piece): Part | undefined =>
  role === 'def' ? 'definition' : isSignal(role) ? 'signal' : letters ? 'material' : undefined;

/** The clue as it is read, with the chosen parts of it marked. */
export const clueLine = ({ answer, parse }: Clue, marked: readonly Part[]): HTMLElement =>
  h(
    'p',
    { class: 'cryptic-clue', lang: 'en', translate: 'no' },
    piecesOf(parse).map((piece) => {
      const part = marked.find((each) => each === partOf(piece));
      return part ? h('mark', { 'data-part': part }, piece.text) : piece.text;
    }),
    ` (${answer.length})`,
  );
