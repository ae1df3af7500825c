import { finishLeaving, refreshAccount } from '../../online/account.ts';
import { startSync } from '../../online/sync.ts';
import { cacheLaterFeatures } from '../../ui/loading.ts';
import { accountKinds } from './account-kinds.ts';

cacheLaterFeatures();
startSync(accountKinds);
// Offline, the next visit or connection will do as well.
refreshAccount().catch(() => {});
addEventListener('online', () => finishLeaving().catch(() => {}));
