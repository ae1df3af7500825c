import { pictures } from 'virtual:media';
import { h, withVars } from '../../../ui/dom.ts';
import './pictures.css';

/** The mosaic, which fills its positioned parent and so shifts nothing when it comes. */
export function coverPicture(): HTMLElement {
  const { url, width, height, alt } = pictures.cover;
  const picture: HTMLElement = h('img', {
    class: 'picture',
    loading: 'lazy',
    decoding: 'async',
    width,
    height,
    alt,
    onload: () => picture.classList.add('loaded'),
    onerror: () => picture.remove(),
    src: url,
  });
  return picture;
}

export function dressCover(cover: HTMLElement): void {
  const texture = new Image();
  texture.onload = texture.onerror = () => cover.firstElementChild!.append(coverPicture());
  texture.src = pictures.texture.url;
  withVars(cover, { texture: `url("${texture.src}")` });
}
