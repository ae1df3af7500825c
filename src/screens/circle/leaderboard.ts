export const circleLeaderboard = async (): Promise<HTMLElement | null> => null;
