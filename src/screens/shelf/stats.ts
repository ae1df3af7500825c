export const shelfStats = async (): Promise<HTMLElement | null> => null;
