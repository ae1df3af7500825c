/** Whether the game is shown without its cover and tabs. The first page decides, by `?embed`. */
export const isCompact = (): boolean => document.body.hasAttribute('data-compact');
