import { card } from '../../ui/controls.ts';
import { appStartsEmpty, isAppleMobile, isInstalled } from '../../ui/device.ts';
import { h, setChildren, type Child } from '../../ui/dom.ts';
import { install } from '../../ui/install-offer.ts';
import copy from './copy/settings.json';

export function installCard(signal: AbortSignal): HTMLElement {
  const body = h('div', { class: 'stack' });
  const historyLink = (label: string, part: string): HTMLElement =>
    h('a', { class: 'button', href: `#/history/${part}` }, label);

  async function prompt(): Promise<void> {
    const { offer } = install;
    install.offer = undefined;
    await offer?.prompt();
    show();
  }

  function content(): Child {
    if (isInstalled()) return [h('p', {}, copy.installed), historyLink(copy.pasteLink, 'paste')];
    const why = h('p', {}, copy.installWhy);
    if (install.offer)
      return [why, h('button', { class: 'button primary', onclick: prompt }, copy.installNow)];
    if (!appStartsEmpty()) return [why, h('p', { class: 'soft' }, copy.installMenu)];
    const steps = [copy.iosStep1, isAppleMobile() ? copy.iosStep2 : copy.macStep2, copy.iosStep3];
    return [
      why,
      h(
        'ol',
        {},
        steps.map((step) => h('li', {}, step)),
      ),
      historyLink(copy.iosHistory, 'move'),
    ];
  }

  const show = (): void => setChildren(body, content());
  addEventListener('beforeinstallprompt', show, { signal });
  addEventListener('appinstalled', () => setChildren(body, h('p', {}, copy.installed)), { signal });
  show();
  return card(copy.install, body);
}
