/** Each kind of look is worn by the setting of the same name. */
export const KINDS = ['tiles', 'border', 'title'] as const;
export type LookKind = (typeof KINDS)[number];

/** A prestige look is sold only to someone who has this many others. */
export const PRESTIGE_AFTER = 4;

export interface Good {
  kind: LookKind | 'star';
  price: number;
  isPrestige?: boolean;
}

export const GOODS = {
  river: { kind: 'tiles', price: 60 },
  granite: { kind: 'tiles', price: 150 },
  gem: { kind: 'tiles', price: 300 },
  gilt: { kind: 'tiles', price: 2000, isPrestige: true },
  jade: { kind: 'border', price: 40 },
  porphyry: { kind: 'border', price: 120 },
  chequer: { kind: 'border', price: 250 },
  golden: { kind: 'border', price: 1500, isPrestige: true },
  apprentice: { kind: 'title', price: 30 },
  mason: { kind: 'title', price: 150 },
  wordsmith: { kind: 'title', price: 400 },
  maestro: { kind: 'title', price: 3000, isPrestige: true },
  /** The one thing that can always be bought again. */
  star: { kind: 'star', price: 200 },
} satisfies Record<string, Good>;

export type Item = keyof typeof GOODS;
export const ITEMS = Object.keys(GOODS) as Item[];
export const goodOf = (item: Item): Good => GOODS[item];
