import * as v from 'valibot';
import { href } from '../../../core/address.ts';
import { addressOf } from '../../../core/catalog-entry.ts';
import { api, explain } from '../../../online/api.ts';
import { signedIn } from '../../../online/signed-in.ts';
import { store } from '../../../store/index.ts';
import { buttons, linkButton } from '../../../ui/button.ts';
import { every, onWake } from '../../../ui/clock.ts';
import { field, soft } from '../../../ui/controls.ts';
import { h, setChildren, type Child } from '../../../ui/dom.ts';
import { errorLine, select } from '../../../ui/form.ts';
import { announce, say, warn } from '../../../ui/messages.ts';
import gameCopy from '../copy/one-word.json';
import copy from '../copy/online-one-word.json';
import entry from '../entry.ts';
import type { CircleView } from '../rules/circle.ts';
import { PLAYERS } from '../rules/table.ts';
import { reasonOf } from '../view/parts.ts';
import { noteDays } from './notes.ts';
import { earlierPart, formKey, preparePart, todayPart, type Ask } from './today.ts';

const POLL_MS = 5000;

const chosen = store.value('one-word-circle', '', v.string());

const noCircle = (): Child => [
  h('p', {}, copy.needsCircle),
  buttons(
    linkButton(gameCopy.passThePhone, addressOf(entry, 'pass'), 'primary'),
    linkButton(copy.circle, href('circle')),
  ),
];

/** A part of the page that is drawn again only when its key changes. */
function slot(): { el: HTMLElement; show(key: unknown, content: () => Child): void } {
  const el = h('div', { class: 'one-part' });
  let shown: string | undefined;
  return {
    el,
    show(key, content) {
      if (shown !== (shown = JSON.stringify(key))) setChildren(el, content());
    },
  };
}

/** One Word in the player's live circles, kept up to date while it is in view. */
export async function circleBoard(signal: AbortSignal): Promise<HTMLElement> {
  await Promise.all([signedIn.read(), chosen.read()]);
  const [chooser, today, prepare, earlier] = [slot(), slot(), slot(), slot()];
  const trouble = errorLine();
  let views: CircleView[] = [];
  let wasWaiting = false;
  let requests = 0;

  function circleChooser(id: string): Child {
    const list = select(
      views.map((view) => [view.id, view.name]),
      id,
    );
    list.onchange = () => {
      chosen.save(list.value);
      draw();
    };
    return views.length > 1 && field(copy.circle, list);
  }

  function draw(): void {
    const view = views.find(({ id }) => id === chosen.peek()) ?? views[0];
    chooser.show(
      views.map(({ id, name }) => [id, name]),
      () => view && circleChooser(view.id),
    );
    const key = view && formKey(view);
    const day = view?.days.find((each) => each.day === view.today);
    const isTurning = wasWaiting && day?.scored !== undefined;
    if (isTurning) announce(copy.resultsAreIn);
    wasWaiting = !!view && day?.scored === undefined;
    const isSetting = !view || (!!key && !day);
    today.show(key ?? view ?? null, () =>
      view
        ? [todayPart(view, ask(view), isTurning), view.members < PLAYERS.least && soft(copy.tooFew)]
        : noCircle(),
    );
    prepare.show(
      isSetting || [view.id, view.prepared, view.queue.map(({ name }) => name)],
      () => !isSetting && preparePart(view, ask(view)),
    );
    earlier.show([view?.id, view?.today], () => view && earlierPart(view));
  }

  async function refresh(): Promise<void> {
    const mine = ++requests;
    try {
      const answer = signedIn.peek() && (await api<{ circles: CircleView[] }>('GET', '/one-word'));
      if (mine !== requests || signal.aborted) return;
      views = answer?.circles ?? [];
      trouble.textContent = '';
      draw();
      await noteDays(views.flatMap(({ days }) => days));
    } catch (error) {
      const reason = explain(error);
      if (trouble.textContent !== reason) trouble.textContent = reason;
    }
  }

  const ask =
    ({ id }: CircleView): Ask =>
    (path) =>
    async (body) => {
      const failed = await api('PUT', `/circles/${id}/one-word/${path}`, body).then(
        () => undefined,
        (error) => (error.code === 'badWord' ? reasonOf(error.details.kind) : explain(error, copy)),
      );
      await refresh();
      if (failed && (path === 'accepted' || !today.el.querySelector('form'))) warn(failed);
      if (failed) return failed;
      if (path === 'clue') say(copy.clueKept);
      today.el.querySelector('h2')?.focus({ preventScroll: true });
      return undefined;
    };

  every(POLL_MS, () => document.hidden || refresh(), signal);
  onWake(refresh, signal);
  void refresh();
  return h('div', { class: 'one-word' }, chooser.el, trouble, today.el, prepare.el, earlier.el);
}
