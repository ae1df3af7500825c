import { publisherLogo, sponsorLine } from '../host/publisher.ts';
import { h } from '../ui/dom.ts';
import './masthead.css';

/** Puts the logo and the sponsor in the room that the band holds. It is too low for a link. */
export function showMasthead(): void {
  const masthead = h('div', { class: 'masthead' }, publisherLogo(), sponsorLine({ hasLink: false }));
  document.querySelector('.band-title')!.after(masthead);
}
