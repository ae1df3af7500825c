declare module 'virtual:room-screens' {
  /** A loader of the `room.ts` of each of the brand's games that has one. See src/build/shelf.ts. */
  export const roomScreens: import('./door.ts').RoomScreens;
}
