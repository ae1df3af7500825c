import { base64urlnopad } from '@scure/base';
import { href } from '../../../core/address.ts';
import { card, soft, toggle } from '../../../ui/controls.ts';
import { h, type Child } from '../../../ui/dom.ts';
import { serviceWorkers } from '../../../ui/loading.ts';
import { warn } from '../../../ui/messages.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/online-circle.json';
import { REMINDER_LEAD, type LiveCircle } from '../rules/live.ts';
import { hourText } from './hours.ts';
import { ask } from './requests.ts';

async function subscribe(pushKey: string): Promise<PushSubscriptionJSON | undefined> {
  if ((await Notification.requestPermission()) !== 'granted') return void warn(copy.pushBlocked);
  const { pushManager } = (await serviceWorkers()!.getRegistration())!;
  const key = (await pushManager.getSubscription())?.options.applicationServerKey;
  // A browser holds one subscription, and refuses a second under another key.
  if (key && base64urlnopad.encode(new Uint8Array(key)) !== pushKey)
    await (await pushManager.getSubscription())!.unsubscribe();
  const options = { userVisibleOnly: true, applicationServerKey: pushKey };
  return (await pushManager.subscribe(options)).toJSON();
}

async function setReminder(live: LiveCircle, isWanted: boolean): Promise<boolean> {
  if (!isWanted) return ask(live, 'DELETE', '/reminder');
  const subscription = await subscribe(live.pushKey).catch(() => void warn(copy.pushFailed));
  return subscription !== undefined && ask(live, 'PUT', '/reminder', subscription);
}

/** A switch that goes back if what it asks for is refused. */
function askingToggle(
  label: string,
  isOn: boolean,
  set: (isOn: boolean) => Promise<boolean>,
  help: string,
): HTMLElement {
  const onChange = async (wanted: boolean): Promise<void> => {
    if (!(await set(wanted))) el.querySelector('input')!.checked = !wanted;
  };
  const el = toggle(label, isOn, onChange, help);
  return el;
}

export function noticesCard(live: LiveCircle): Child {
  const { playFrom, resultsFrom } = live.hours;
  const time = hourText(Math.max(playFrom, resultsFrom - REMINDER_LEAD));
  return card(
    copy.notices,
    askingToggle(
      copy.reminder,
      live.wantsReminder,
      (isWanted) => setReminder(live, isWanted),
      fill(copy.reminderHelp, { time }),
    ),
    askingToggle(
      copy.bulletin,
      live.wantsBulletin,
      (isWanted) => ask(live, 'PUT', '/bulletin', { isWanted }),
      copy.bulletinHelp,
    ),
    soft(h('a', { href: href('account') }, copy.accountLink)),
  );
}
