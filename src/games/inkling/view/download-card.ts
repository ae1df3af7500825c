import { button } from '../../../ui/button.ts';
import { soft } from '../../../ui/controls.ts';
import { h } from '../../../ui/dom.ts';
import { errorLine } from '../../../ui/form.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/inkling-download.json';
import { download, MODEL_BYTES } from '../guesser/parts.ts';

const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);

/** Asks before the model is fetched, and takes up a download where it stopped. */
export function downloadCard(kept: number, signal: AbortSignal, onDone: () => unknown): HTMLElement {
  const bar = h('progress', { max: MODEL_BYTES, 'aria-label': copy.label });
  const figures = soft();
  const progress = h('div', {}, bar, figures);
  const fault = errorLine();
  const start = button('', fetchRest, 'primary');

  function show(bytes: number): void {
    bar.value = kept = bytes;
    progress.hidden = bytes === 0;
    figures.textContent = fill(copy.progress, { done: megabytes(bytes), size: megabytes(MODEL_BYTES) });
  }

  function offer(): void {
    const size = megabytes(MODEL_BYTES - kept);
    start.textContent = fill(kept > 0 ? copy.resume : copy.start, { size });
    start.ariaDisabled = null;
  }

  async function fetchRest(): Promise<void> {
    fault.textContent = '';
    progress.hidden = false;
    start.ariaDisabled = 'true';
    start.textContent = copy.busy;
    await download(show, signal).then(onDone).catch(() => {
      fault.textContent = copy.failed;
      offer();
    });
  }

  show(kept);
  offer();
  return h(
    'section',
    { class: 'card inkling-download' },
    h('h2', {}, copy.title),
    h('p', {}, copy.text),
    progress,
    fault,
    start,
  );
}
