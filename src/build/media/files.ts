export const TEXTURE = 'pictures/texture.webp';
export const COVER = 'pictures/cover.webp';
export const CARD = 'pictures/card.jpg';

export const SCREENSHOTS = {
  narrow: { file: 'screenshots/narrow.webp', width: 720, height: 1280 },
  wide: { file: 'screenshots/wide.webp', width: 1280, height: 800 },
};
