/** Whether the address asks for the game without its cover and tabs, as in `/game/?embed`. */
export const isCompact = (): boolean => /[?&]embed\b/.test(location.search);
