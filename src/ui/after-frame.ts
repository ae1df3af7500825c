/** Resolves once the next frame is painted, or at once in a hidden page, which draws none. */
export const afterFrame = (): Promise<void> =>
  new Promise((done) => (document.hidden ? done() : requestAnimationFrame(() => setTimeout(done))));
