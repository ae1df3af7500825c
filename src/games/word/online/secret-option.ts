import { href } from '../../../core/address.ts';
import { ensureAccount } from '../../../online/account.ts';
import { api, explain } from '../../../online/api.ts';
import { signedIn } from '../../../online/signed-in.ts';
import { card, soft, toggle } from '../../../ui/controls.ts';
import { h } from '../../../ui/dom.ts';
import { fill, upper } from '../../../ui/text.ts';
import { isListed } from '../lists.ts';
import type { FriendPuzzle } from '../rules/puzzle-link.ts';
import copy from './copy/online-secrets.json';
import type { MadeSecret } from './rules/answers.ts';

/** What Create gains on a site with a server. */
export interface SecretOption {
  toggle: HTMLElement;
  /** The puzzles made so far. It fills itself. */
  list: HTMLElement;
  isOn(): boolean;
  /** Goes to the new puzzle's page, or resolves to why it was not made. */
  make(puzzle: FriendPuzzle): Promise<string>;
}

const row = (made: MadeSecret): HTMLElement =>
  h(
    'li',
    {},
    h('a', { href: href('create', 'secret', made.code), translate: 'no' }, upper(made.word)),
    made.played > 0 && soft(fill(copy.solved, { solved: made.solved, played: made.played })),
  );

async function fillList(list: HTMLElement): Promise<void> {
  if (!(await signedIn.read())) return;
  const { puzzles } = await api<{ puzzles: MadeSecret[] }>('GET', '/secrets');
  list.append(card(copy.yours, h('ul', { class: 'rows pack-rows' }, puzzles.map(row))));
  list.hidden = puzzles.length === 0;
}

/** `plainNote` speaks of the usual link, so it is hidden while the option is on. */
export function secretOption(plainNote: HTMLElement, signal: AbortSignal): SecretOption {
  const list = h('div', { hidden: true });
  // Offline, the rest of Create still works, and nothing here could be opened.
  fillList(list).catch(() => {});
  return {
    list,
    toggle: toggle(copy.option, false, (on) => (plainNote.hidden = on), copy.optionHelp),
    isOn: () => plainNote.hidden === true,
    async make(puzzle) {
      try {
        await ensureAccount();
        const anyLetters = !isListed(puzzle.word);
        const { code } = await api<MadeSecret>('POST', '/secrets', { ...puzzle, anyLetters });
        if (!signal.aborted) location.hash = href('create', 'secret', code);
        return '';
      } catch (error) {
        return explain(error, { full: copy.tooManyPuzzles });
      }
    },
  };
}
