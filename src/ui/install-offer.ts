export interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** The browser makes its offer once and early, long before Settings is opened. */
export const install: { offer?: InstallOffer } = {};

export function keepInstallOffer(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    install.offer = event as InstallOffer;
  });
}
