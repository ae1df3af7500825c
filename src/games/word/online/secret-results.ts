import { href } from '../../../core/address.ts';
import { finishLeaving } from '../../../online/account.ts';
import { api, explain } from '../../../online/api.ts';
import { signedIn } from '../../../online/signed-in.ts';
import { button } from '../../../ui/button.ts';
import { card, soft } from '../../../ui/controls.ts';
import { h, setChildren, type Child } from '../../../ui/dom.ts';
import { plural } from '../../../ui/format.ts';
import { warn } from '../../../ui/messages.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import { siteAddress } from '../../../ui/share.ts';
import { askFirst } from '../../../ui/sheet.ts';
import { listRow } from '../../../ui/table.ts';
import { fill, upper } from '../../../ui/text.ts';
import createCopy from '../copy/create.json';
import packCopy from '../packs/copy/packs.json';
import { linkBox } from '../packs/link-box.ts';
import '../packs/packs.css';
import copy from './copy/online-secrets.json';
import { showFailure } from './failure.ts';
import { keepAsking } from './keep-asking.ts';
import type { SecretResults } from './rules/answers.ts';

function playerRows({ players }: SecretResults): Child {
  const rows = players.map(({ name, status, guesses }) =>
    listRow(
      h('bdi', {}, name),
      status === 'won' ? plural(packCopy.won, guesses) : packCopy[status],
    ),
  );
  return rows.length > 0 ? h('ol', { class: 'rows' }, rows) : soft(copy.notPlayed);
}

async function remove(path: string, word: string): Promise<void> {
  const question = { title: word, text: copy.removeText, action: createCopy.remove };
  if (!(await askFirst({ ...question, dangerous: true }))) return;
  try {
    await api('DELETE', path);
    location.replace(href('create'));
  } catch (error) {
    warn(explain(error));
  }
}

/** `#/create/secret/<code>`: a secret puzzle's link and players, for its maker. */
export default async function secretResultsScreen(context: ScreenContext): Promise<void> {
  const { root, signal, setHeading } = context;
  const path = `/secrets/${encodeURIComponent(context.path[1] ?? '-')}`;
  const read = (): Promise<SecretResults> => api('GET', `${path}/results`);
  setHeading(copy.title);
  const made = await finishLeaving()
    .then(read)
    .catch((error: unknown) =>
      showFailure(context, error, { notFound: copy.notYours, signedOut: copy.notYours }),
    );
  if (!made) return;
  const word = upper(made.word);
  const players = h('div', {}, playerRows(made));
  keepAsking(async () => setChildren(players, playerRows(await read())), signal);
  const cards = [
    card(fill(createCopy.ready, { word }), linkBox(siteAddress(href('s', made.code)))),
    card(copy.whoPlayed, players, !signedIn.peek()?.isRecoverable && soft(copy.guestMaker)),
  ];
  if (made.played > 0) cards.reverse();
  const removal = button(createCopy.remove, () => remove(path, word), 'danger');
  root.append(h('div', { class: 'page pack' }, cards, removal));
}
