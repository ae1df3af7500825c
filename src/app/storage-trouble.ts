import { store } from '../store/index.ts';
import { notify } from '../ui/messages.ts';
import copy from './copy/shell.json';

export function reportStorageTrouble(): void {
  store.onTrouble((trouble) => notify(copy[trouble]));
}
