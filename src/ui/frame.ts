/** Whether the game is inside another page, such as an article. */
export const isFramed = (): boolean => self !== top;

/** The same screen outside the frame, with its cover and tabs. */
export const openInOwnTab = (): unknown =>
  open(location.pathname + location.hash, '_blank', 'noopener');
