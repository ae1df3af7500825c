export interface LooseItem {
  read(): string | null;
  remove(): void;
}

/** A localStorage item outside the store's own format, such as another program's state. */
export function looseItem(key: string): LooseItem {
  return {
    read() {
      try {
        return localStorage.getItem(key);
      } catch {
        return null;
      }
    },
    remove() {
      if (this.read() !== null) localStorage.removeItem(key);
    },
  };
}
