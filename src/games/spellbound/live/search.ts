import { href } from '../../../core/address.ts';
import { addressOf } from '../../../core/catalog-entry.ts';
import { formatClock } from '../../../host/clock.ts';
import { api, explain } from '../../../online/api.ts';
import { button, buttons, linkButton } from '../../../ui/button.ts';
import { everySecond } from '../../../ui/clock.ts';
import { h } from '../../../ui/dom.ts';
import { pause } from '../../../ui/motion.ts';
import entry from '../entry.ts';
import { createRosette } from '../view/rosette.ts';
import copy from './copy/online-spellbound.json';

const ASK_MS = 1000;
const BOT_AFTER_S = 20;

/** Waits for a rival until one comes, the player cancels or `screenSignal` aborts. */
export function searchPanel(
  name: string,
  onCancel: () => void,
  screenSignal: AbortSignal,
): HTMLElement {
  const stop = new AbortController();
  const { signal } = stop;
  screenSignal.addEventListener('abort', () => stop.abort());
  const stopped = new Promise((resolve) => signal.addEventListener('abort', resolve));
  const path = `/matches/${entry.id}`;
  const [clock, news] = [h('p', { class: 'soft' }, formatClock(0)), h('p', { role: 'status' })];
  const bot = linkButton(copy.playBot, addressOf(entry, 'bot'), 'primary');
  const rosette = createRosette();
  let seconds = 0;
  let fault = '';

  function draw(): void {
    clock.textContent = formatClock(seconds);
    rosette.lay(Math.min(1, (seconds + 1) / BOT_AFTER_S), seconds > 0);
    bot.hidden = seconds < BOT_AFTER_S;
    const text = fault || (bot.hidden ? '' : copy.nobodyYet);
    if (news.textContent !== text) news.textContent = text;
  }

  async function search(): Promise<void> {
    while (!signal.aborted) {
      try {
        const { code } = await api<{ code: string | null }>('PUT', path, { name });
        if (code && !signal.aborted) return location.assign(href('room', code));
        fault = '';
      } catch (error) {
        fault = explain(error);
      }
      await Promise.race([pause(ASK_MS), stopped]);
    }
    // The server forgets a player who stops asking, so this only makes it quicker.
    await api('DELETE', path).catch(() => {});
  }

  function cancel(): void {
    stop.abort();
    onCancel();
  }

  draw();
  everySecond(() => {
    seconds++;
    draw();
  }, signal);
  void search();
  return h(
    'section',
    { class: 'game-result spell-bell' },
    rosette.el,
    h('div', {}, h('h2', { tabindex: -1 }, copy.searching), clock),
    news,
    buttons(bot, button(copy.cancel, cancel)),
  );
}
