import { partsOf } from '../../core/address.ts';
import { attempt } from '../../core/attempt.ts';
import { showFirstPage } from '../../games/word/first-page.ts';
import { loadPackedWords, loadSchedule } from '../../games/word/list-files.ts';
import { dayLabel } from '../../games/word/view/labels.ts';
import '../../host/publisher.css';
import copy from '../../ui/copy/ui.json';
import { h } from '../../ui/dom.ts';
import { keepInstallOffer } from '../../ui/install-offer.ts';
import { startKeyboards } from '../../ui/keyboard.ts';
import { serviceWorkers } from '../../ui/loading.ts';
import { messageRegions, notices } from '../../ui/messages.ts';
import { guardTaps } from '../../ui/taps.ts';
import { holdKeys, startTyping } from '../../ui/typing.ts';
import hosting from './copy/hosting.json';

const find = (selector: string): HTMLElement => document.querySelector(selector)!;

/** Shows the first page, which can be typed on at once, and sends for the engine behind it. */
export function startFirstPage(): void {
  if (location.protocol === 'file:') {
    const command = h('b', {}, 'npx tessera-game serve');
    document.body.toggleAttribute('data-shown');
    return document.body.replaceChildren(
      h(
        'main',
        {},
        h('div', { class: 'note' }, h('p', {}, hosting.openedAsFile, h('br'), command)),
      ),
    );
  }
  const [route] = partsOf(location.hash);
  const root = find('.screen');
  const page = new AbortController();

  function clear(): void {
    page.abort();
    holdKeys(true);
    for (const part of [root, find('.band-actions')]) part.replaceChildren();
  }

  // The page's policy forbids style attributes, so the markup has them under another name.
  for (const el of document.querySelectorAll<HTMLElement>('[data-style]'))
    el.style.cssText = el.dataset.style!;
  find('main').prepend(...messageRegions);
  if (document.body.toggleAttribute('data-compact', /[?&]embed\b/.test(location.search)))
    document.querySelector('.band .places')?.remove();
  guardTaps();
  startTyping();
  startKeyboards();
  keepInstallOffer();
  // An installed copy has its fonts at hand. A first visit fetches them after the word lists.
  if (serviceWorkers()?.controller) document.documentElement.toggleAttribute('data-fonts');
  const day = route === '' && attempt(() => showFirstPage(root, page.signal));
  if (day) {
    find('.band-title p').textContent = dayLabel(day);
    find('[data-tab]').ariaCurrent = 'page';
    addEventListener('hashchange', clear, { signal: page.signal });
  } else clear();
  document.body.toggleAttribute('data-shown');

  import('../engine.ts').then(
    ({ startEngine }) => startEngine(page),
    () =>
      notices.append(
        h(
          'div',
          { class: 'note' },
          h('p', {}, copy.missingPart),
          h('button', { class: 'button small', onclick: () => location.reload() }, copy.reload),
        ),
      ),
  );
  // A friend link is often a first visit, so its screen comes beside the engine.
  if (route === 'p') import('../../games/word/screens/friend.ts').catch(() => {});
  void Promise.allSettled([loadSchedule(), loadPackedWords()]);
}
