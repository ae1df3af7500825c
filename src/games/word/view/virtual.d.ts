/** The parts of copy/play.json and copy/today.json that the first page's script needs. */
declare module 'virtual:early-copy' {
  export const play: Record<'blank' | 'empty' | 'set' | 'near' | 'out', string>;
  export const today: Record<'number' | 'preview', string>;
}
