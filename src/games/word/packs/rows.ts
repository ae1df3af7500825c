import { href } from '../../../core/address.ts';
import { h } from '../../../ui/dom.ts';
import { store } from '../../../store/index.ts';
import { packKind } from './rules/pack.ts';

/** The maker's packs, latest first, as rows for Create. */
export async function packRows(): Promise<HTMLElement[]> {
  const made = (await store.collection(packKind).list()).sort((a, b) => b.savedAt - a.savedAt);
  return made.map(({ id, title }) =>
    h('li', {}, h('a', { href: href('create', 'pack', id) }, title)),
  );
}
