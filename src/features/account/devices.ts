import type { SignedInDevice } from '../../core/online.ts';
import { api } from '../../online/api.ts';
import { button } from '../../ui/button.ts';
import { card, tag } from '../../ui/controls.ts';
import { h } from '../../ui/dom.ts';
import { say } from '../../ui/messages.ts';
import { listRow } from '../../ui/table.ts';
import { fill } from '../../ui/text.ts';
import { attempting, type Redraw } from './actions.ts';
import copy from './copy/online-account.json';
import { withDay } from './recovery.ts';

// Each in the order in which they must be tried, since browsers name each other.
const BROWSERS = {
  Edg: 'Edge',
  Firefox: 'Firefox',
  FxiOS: 'Firefox',
  CriOS: 'Chrome',
  Chrome: 'Chrome',
  Safari: 'Safari',
};
const SYSTEMS = ['iPhone', 'iPad', 'Android', 'Windows', 'Mac', 'Linux'];

function nameOf(agent: string): string {
  const browser = Object.entries(BROWSERS).find(([mark]) => agent.includes(mark))?.[1];
  const system = SYSTEMS.find((name) => agent.includes(name));
  return browser && system ? fill(copy.device, { browser, system }) : (browser ?? copy.someDevice);
}

export function devicesCard(sessions: SignedInDevice[], redraw: Redraw): HTMLElement {
  function row({ id, agent, since, isThis }: SignedInDevice): HTMLElement {
    async function end(): Promise<void> {
      await api('DELETE', `/account/sessions/${id}`).finally(redraw);
      say(copy.sessionEnded);
    }
    const control = isThis
      ? tag(copy.thisDevice)
      : button(copy.endSession, attempting(end), 'small');
    return listRow(nameOf(agent), withDay(copy.since, since), control);
  }
  return card(copy.devices, h('ul', { class: 'rows' }, sessions.map(row)));
}
