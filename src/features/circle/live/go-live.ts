import { button, buttons, linkButton } from '../../../ui/button.ts';
import { card, field, soft } from '../../../ui/controls.ts';
import type { Child } from '../../../ui/dom.ts';
import { submit } from '../../../ui/form.ts';
import { openSheet } from '../../../ui/sheet.ts';
import copy from '../copy/online-circle.json';
import type { Page } from '../group.ts';
import { nameResolver } from '../rules/keys.ts';
import { playersIn } from '../rules/ledger.ts';
import { USUAL_HOURS } from '../rules/live.ts';
import { address } from '../view/parts.ts';
import { entranceForm } from './enter.ts';
import { deviceZone, zoneSelect } from './hours.ts';

function openGoLive({ circle, show }: Page): void {
  const zone = zoneSelect(deviceZone());
  const entrance = entranceForm({
    names: playersIn(circle).map(({ name }) => name),
    suggested: circle.me && nameResolver(circle)(circle.me),
    request: () => ['/circles', { circle, hours: { zone: zone.value, ...USUAL_HOURS } }],
    fields: [field(copy.zone, zone), soft(copy.goLiveHelp)],
    actions: submit(copy.goLive),
    async done() {
      sheet.close();
      await show('manage');
    },
  });
  const sheet = openSheet(copy.goLive, entrance);
}

export function goLiveCard(page: Page): Child {
  const twin = page.allLive.find(({ source }) => source === page.circle.id);
  return card(
    copy.liveCircle,
    soft(twin ? copy.wentLive : copy.goLiveText),
    buttons(
      twin
        ? linkButton(copy.openLive, address('live', twin.circle.id), 'primary')
        : button(copy.goLive, () => openGoLive(page), 'primary'),
    ),
  );
}
