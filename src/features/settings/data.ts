import { brand } from 'virtual:brand';
import { href } from '../../core/address.ts';
import type { OnlineSettings } from '../../online/in-settings.ts';
import { eraseAll } from '../../store/exchange.ts';
import { store } from '../../store/index.ts';
import { format0 } from '../../store/older.ts';
import { settings } from '../../store/settings.ts';
import { button, linkButton } from '../../ui/button.ts';
import { card } from '../../ui/controls.ts';
import { h } from '../../ui/dom.ts';
import { say } from '../../ui/messages.ts';
import { notify } from '../../ui/notices.ts';
import type { ScreenContext } from '../../ui/screen.ts';
import { askFirst } from '../../ui/sheet.ts';
import copy from './copy/settings.json';

function samplesButton(areShown: () => Promise<boolean>, signal: AbortSignal): HTMLElement {
  const el = button(copy.removeSamples, async () => {
    const wereShown = await areShown();
    settings.change({ samples: wereShown ? 'removed' : 'shown' });
    say(wereShown ? copy.samplesRemoved : copy.samplesRestored);
  });
  const label = async (): Promise<string> =>
    (el.textContent = (await areShown()) ? copy.removeSamples : copy.restoreSamples);
  void label();
  settings.watch(label, signal);
  return el;
}

export function dataCard(
  { signal, reopen }: ScreenContext,
  areSamplesShown: () => Promise<boolean>,
  online?: OnlineSettings,
): HTMLElement {
  async function erase(): Promise<void> {
    const usualText = FEATURES.circle ? copy.eraseText : copy.eraseTextPlain;
    const question = {
      title: copy.eraseTitle,
      text: online?.eraseText(usualText) ?? usualText,
      action: copy.eraseNow,
      dangerous: true,
    };
    if (!(await askFirst(question))) return;
    format0.remove();
    const outcome = await (online?.erase() ?? eraseAll(store)).then(
      () => copy.erased,
      () => copy.eraseFailed,
    );
    reopen();
    addEventListener('hashchange', notify(outcome), { once: true });
  }

  return card(
    copy.data,
    h('p', {}, online?.dataHelp ?? copy.dataHelp),
    linkButton(copy.history, href('history'), 'primary'),
    brand.samples && samplesButton(areSamplesShown, signal),
    button(copy.erase, erase, 'danger'),
  );
}
