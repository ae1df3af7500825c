declare module 'virtual:publisher' {
  /** Apart from `virtual:brand`, all of which is in the first page's script. */
  export const publisher: Pick<
    import('../core/brand.ts').SiteBrand,
    'logo' | 'sponsor' | 'links' | 'shareUrl'
  >;
}
