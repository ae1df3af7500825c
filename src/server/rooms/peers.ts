/** What instances tell each other: who speaks, how often it has, and which rooms it has changed. */
export interface Peers {
  notice(codes: readonly string[]): string;
  /** The rooms that another instance has changed, or `all` if one of its notices was missed. */
  hear(notice: string, now: number): string[] | 'all';
  isSilent(instance: string, now: number): boolean;
}

export function createPeers(me: string, startedAt: number, silenceMs: number): Peers {
  const heard = new Map<string, { count: number; at: number }>();
  const heardAt = (instance: string): number => heard.get(instance)?.at ?? startedAt;
  let count = 0;
  return {
    notice: (codes) => [me, ++count, ...codes].join(' '),
    hear(notice, now) {
      const [instance = '', number, ...codes] = notice.split(' ', notice.startsWith(me) ? 2 : -1);
      const isNext = Number(number) === (heard.get(instance)?.count ?? 0) + 1;
      heard.set(instance, { count: Number(number), at: now });
      return instance === me ? [] : isNext ? codes : 'all';
    },
    // An instance that cannot hear itself has lost its own line, and knows nothing of the others.
    isSilent: (instance, now) =>
      now - heardAt(instance) > silenceMs && now - heardAt(me) <= silenceMs,
  };
}
