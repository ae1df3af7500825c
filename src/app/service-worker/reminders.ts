declare const self: ServiceWorkerGlobalScope;

async function openGame(): Promise<unknown> {
  const { scope } = self.registration;
  const [open] = await self.clients.matchAll({ type: 'window' });
  return open ? (await open.navigate(`${scope}#/`), open.focus()) : self.clients.openWindow(scope);
}

/** Shows a live circle's reminder. One tag for all, since one game answers every circle's. */
export function showReminders(): void {
  self.addEventListener('push', (event) => {
    const { title, body } = event.data!.json();
    const options = { body, tag: 'reminder', icon: 'icons/icon-192.png' };
    event.waitUntil(self.registration.showNotification(title, options));
  });
  self.addEventListener('notificationclick', (event) => {
    event.notification.close();
    event.waitUntil(openGame());
  });
}
