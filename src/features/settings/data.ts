import { brand } from 'virtual:brand';
import { looseState } from '../../games/word/loose-state.ts';
import { REAL_GAMES_TO_RETIRE } from '../../games/word/rules/samples.ts';
import { samples, showSamples } from '../../games/word/samples.ts';
import { wordRounds } from '../../games/word/saved.ts';
import { eraseEverything } from '../../store/history.ts';
import { card } from '../../ui/controls.ts';
import { h } from '../../ui/dom.ts';
import { notify, say } from '../../ui/messages.ts';
import type { ScreenContext } from '../../ui/screen.ts';
import { askFirst } from '../../ui/sheet.ts';
import copy from './copy/settings.json';

function samplesButton(signal: AbortSignal): HTMLElement {
  const areShown = (): boolean => !samples.get()?.removed;
  const onclick = (): void => {
    showSamples(!areShown());
    say(areShown() ? copy.samplesRestored : copy.samplesRemoved);
  };
  const button = h('button', { class: 'button', onclick });
  const label = (): string =>
    (button.textContent = areShown() ? copy.removeSamples : copy.restoreSamples);
  label();
  samples.watch(label, signal);
  void wordRounds.list('daily').then((dailies) => {
    button.hidden =
      dailies.filter(({ status }) => status !== 'playing').length >= REAL_GAMES_TO_RETIRE;
  });
  return button;
}

export function dataCard({ signal, reopen }: ScreenContext): HTMLElement {
  async function erase(): Promise<void> {
    const question = {
      title: copy.eraseTitle,
      text: copy.eraseText,
      action: copy.eraseNow,
      dangerous: true,
    };
    if (!(await askFirst(question))) return;
    looseState.remove();
    const outcome = await eraseEverything().then(
      () => copy.erased,
      () => copy.eraseFailed,
    );
    reopen();
    notify(outcome);
  }

  return card(
    copy.data,
    h('p', {}, copy.dataHelp),
    h('a', { class: 'button primary', href: '#/history' }, copy.history),
    brand.samples && samplesButton(signal),
    h('button', { class: 'button danger', onclick: erase }, copy.erase),
  );
}
