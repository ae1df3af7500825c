/** Has a signal finish what is under way before the process ends. */
export function drainOnSignal(stop: () => Promise<unknown>): void {
  let isStopping = false;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.removeAllListeners(signal).on(signal, () => {
      // A wrapper such as npm passes Ctrl+C on, so it arrives twice.
      if (isStopping) return;
      isStopping = true;
      void stop().finally(() => process.exit());
    });
  }
}
