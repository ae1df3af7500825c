import { href } from '../../../core/address.ts';
import { sameJson } from '../../../core/json.ts';
import { NAME_LIMIT } from '../../../core/names.ts';
import { CHALLENGE_MINUTES, type Challenge, type Challenges } from '../../../core/room-protocol.ts';
import { api, explain } from '../../../online/api.ts';
import { signedIn } from '../../../online/signed-in.ts';
import { button, linkButton } from '../../../ui/button.ts';
import { every } from '../../../ui/clock.ts';
import { card, field, soft, toggle } from '../../../ui/controls.ts';
import { h, setChildren, type Child } from '../../../ui/dom.ts';
import { errorLine, form } from '../../../ui/form.ts';
import { announce, warn } from '../../../ui/messages.ts';
import { listRow } from '../../../ui/table.ts';
import { fill } from '../../../ui/text.ts';
import entry from '../entry.ts';
import copy from './copy/online-spellbound.json';
import { withName } from './name.ts';

const ASK_MS = 2000;

const sentence = ({ isMine, status, name }: Challenge): string =>
  fill(copy[`${status}${isMine ? 'Sent' : 'Got'}`], { name, minutes: CHALLENGE_MINUTES });

/** A field that offers the names of players who allow challenges, as they are typed. */
function rivalField(): { input: HTMLInputElement; el: Child } {
  const names = h('datalist', { id: 'challenge-names' });
  async function suggest(): Promise<void> {
    const start = input.value.trim();
    if (!start || !signedIn.peek()) return;
    const found = await api<{ names: string[] }>(
      'GET',
      `/challenge-names?${new URLSearchParams({ start })}`,
    ).catch(() => undefined);
    if (found && start === input.value.trim())
      setChildren(
        names,
        found.names.map((value) => h('option', { value })),
      );
  }
  const input = h('input', {
    list: names.id,
    maxlength: NAME_LIMIT,
    autocomplete: 'off',
    oninput: suggest,
  });
  return { input, el: [field(copy.rivalName, input), names] };
}

/** `list` is the challenges under way, and `card` is where to send one and to allow them. */
export function challengeParts(signal: AbortSignal): { list: HTMLElement; card: HTMLElement } {
  const list = h('ul', { class: 'card rows spell-challenges', hidden: true });
  const [error, findable] = [errorLine(), soft()];
  const rival = rivalField();
  let shown: Challenges = { name: null, challenges: [] };
  let asked = 0;

  async function answer({ id }: Challenge, status: Challenge['status']): Promise<void> {
    await api('PUT', `/challenges/${id}`, { status }).catch((error) => warn(explain(error, copy)));
    await refresh();
  }

  async function withdraw({ id }: Challenge): Promise<void> {
    await api('DELETE', `/challenges/${id}`).catch((error) => warn(explain(error, copy)));
    await refresh();
  }

  function actions(challenge: Challenge): Child {
    const { status, isMine, code } = challenge;
    if (code) return linkButton(copy.toMatch, href('room', code), 'small');
    if (status !== 'pending') return null;
    if (isMine) return button(copy.withdraw, () => withdraw(challenge), 'small');
    return [
      button(copy.accept, () => answer(challenge, 'accepted'), 'small primary'),
      button(copy.decline, () => answer(challenge, 'declined'), 'small'),
    ];
  }

  async function refresh(): Promise<void> {
    if (!signedIn.peek()) return;
    const own = ++asked;
    const latest = await api<Challenges>('GET', `/challenges?game=${entry.id}`).catch(() => shown);
    if (signal.aborted || own !== asked) return;
    box.checked = latest.name !== null;
    if (sameJson(latest, shown)) return;
    const before = new Map(shown.challenges.map(({ id, status }) => [id, status]));
    const changed = latest.challenges.filter(({ id, status }) => before.get(id) !== status);
    const accepted = changed.find(({ id, code }) => code && before.has(id));
    shown = latest;
    if (accepted) return location.assign(href('room', accepted.code!));
    announce(changed.map(sentence).join(' '));
    findable.textContent = latest.name ? fill(copy.findable, { name: latest.name }) : '';
    list.hidden = latest.challenges.length === 0;
    setChildren(
      list,
      latest.challenges.map((one) => listRow(sentence(one), null, actions(one))),
    );
  }

  async function attempt(request: (name: string) => Promise<unknown>): Promise<void> {
    error.textContent = (await withName(request)) ?? '';
    box.checked = shown.name !== null;
    await refresh();
  }

  async function send(): Promise<void> {
    const to = rival.input.value.trim();
    if (!to) return void (error.textContent = copy.noRival);
    await attempt(async (name) => {
      await api('POST', '/challenges', { game: entry.id, name, to });
      rival.input.value = '';
    });
    list.scrollIntoView({ block: 'nearest' });
  }

  const allow = toggle(
    copy.allow,
    false,
    (isOn) => attempt((name) => api('PUT', '/challenge-name', { name: isOn ? name : null })),
    copy.allowHelp,
  );
  const box = allow.querySelector('input')!;
  every(ASK_MS, () => document.hidden || void refresh(), signal);
  void refresh();
  const challenge = h('button', { class: 'button' }, copy.challenge);
  return {
    list,
    card: card(copy.challengeTitle, form(send, rival.el, error, challenge), allow, findable),
  };
}
