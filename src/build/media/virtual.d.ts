declare module 'virtual:media' {
  interface Picture {
    /** Relative to the page. */
    url: string;
    width: number;
    height: number;
    alt: string;
  }
  export const pictures: { texture: Picture; cover: Picture };
}
