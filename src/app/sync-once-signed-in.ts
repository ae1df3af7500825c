import { isLeaving, signedIn } from '../online/signed-in.ts';
import { showSync } from '../online/sync-state.ts';

// A player who never signs in fetches none of sync, and asks the server nothing.

const waiting = new AbortController();

async function look(): Promise<void> {
  if (!signedIn.peek() && !isLeaving.peek()) return;
  showSync('waiting');
  await import('./wiring/sync.ts').then(
    () => waiting.abort(),
    () => showSync('offline'),
  );
}

signedIn.watch(look, waiting.signal);
isLeaving.watch(look, waiting.signal);
void look();
