import { randomId } from '../../../store/player.ts';
import { button, buttons, linkButton } from '../../../ui/button.ts';
import { today } from '../../../ui/clock.ts';
import { card, field, soft } from '../../../ui/controls.ts';
import { h, setChildren, type Child } from '../../../ui/dom.ts';
import { errorLine, form, submit } from '../../../ui/form.ts';
import { announce } from '../../../ui/messages.ts';
import { reportMissingPart } from '../../../ui/notices.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/circle-add.json';
import { games, type Controls, type Group } from '../group.ts';
import { SIZE_LIMIT } from '../reading/limit.ts';
import { readSources } from '../reading/read.ts';
import type { Fault, Survey } from '../reading/survey.ts';
import { suggestedName } from '../rules/chat/file-name.ts';
import { newCircle, type Circle } from '../rules/circle.ts';
import { unreadLists } from './findings.ts';
import { importPreview } from './import-preview.ts';
import { invitation } from './join.ts';
import { address, panel } from './parts.ts';
import { onLargePaste } from './paste.ts';
import { gameTitles } from './phrases.ts';

const APPS = ['whatsApp', 'telegram', 'discord', 'others'] as const;

export interface AddView {
  el: HTMLElement;
  read(sources: (File | string)[]): Promise<void>;
}

function welcome(): HTMLElement {
  const pile = (state: string, length: number): HTMLElement =>
    h(
      'div',
      {},
      Array.from({ length }, () => h('i', { class: 'stone', 'data-state': state })),
    );
  return h(
    'section',
    { class: 'circle-welcome' },
    h('div', { 'aria-hidden': 'true' }, pile('near', 2), pile('set', 3), pile('out', 1)),
    h('h2', {}, copy.welcome),
    h('p', {}, copy.welcomeText),
  );
}

const howTo = (): HTMLElement =>
  card(
    copy.howTo,
    h(
      'div',
      {},
      APPS.map((app) =>
        h('details', {}, h('summary', {}, copy[app]), h('p', {}, copy[`${app}Steps`])),
      ),
    ),
    soft(fill(copy.gamesRead, { games: gameTitles(games) })),
  );

const faultText = (fault: Fault): string => fill(copy[fault], { limit: SIZE_LIMIT / 1e6 });

const isEmpty = ({ results, incomplete }: Survey): boolean =>
  results.length + incomplete.count === 0;

/** Reads a chat into `target`, or into a new circle. */
export function addView(controls: Controls, group: Group | null, target?: Circle): AddView {
  const box = h('textarea', { rows: 4, spellcheck: 'false', placeholder: copy.placeholder });
  const picker = h('input', {
    type: 'file',
    multiple: true,
    hidden: true,
    'aria-label': copy.chooseFile,
  });
  const error = errorLine();
  const unread = h('div');
  const progress = h(
    'p',
    { class: 'circle-reading', hidden: true },
    h('i'),
    h('i'),
    h('i'),
    copy.reading,
  );
  const entry: Child = [
    !target && welcome(),
    panel(
      'circle-intake',
      form(
        () =>
          box.value.trim() === '' ? (error.textContent = copy.nothingPasted) : read([box.value]),
        field(copy.pasteLabel, box),
        buttons(
          submit(copy.read),
          button(copy.chooseFile, () => picker.click()),
        ),
      ),
      picker,
      progress,
      error,
      unread,
      soft(copy.privacy),
    ),
    howTo(),
    group && buttons(linkButton(copy.back, address())),
    !target && buttons(button(copy.startEmpty, () => present({ survey: null }, null), 'small')),
  ];
  const el = h('div', { class: 'circle-flow' }, entry);
  let reading = new AbortController();

  function startOver(): void {
    setChildren(el, entry);
    box.focus();
  }

  function present(
    found: { survey: Survey | null } | { circle: Circle },
    name: string | null,
  ): void {
    const fresh = newCircle(randomId(), name ?? copy.defaultName, today());
    setChildren(
      el,
      'circle' in found
        ? invitation(controls, group, found.circle)
        : importPreview({ controls, survey: found.survey, target, fresh, startOver }),
    );
    scrollTo(0, 0);
    const heading = el.querySelector('h2')!;
    heading.tabIndex = -1;
    heading.focus();
  }

  async function read(sources: (File | string)[]): Promise<void> {
    reading.abort();
    reading = new AbortController();
    if (!box.isConnected) setChildren(el, entry);
    error.textContent = '';
    unread.replaceChildren();
    progress.hidden = false;
    announce(copy.reading);
    const circle = target ?? newCircle('new', copy.defaultName, today());
    const outcome = await readSources({ sources, circle, today: today() }, reading.signal).catch(
      reportMissingPart,
    );
    progress.hidden = true;
    if (!outcome) return;
    if ('fault' in outcome) error.textContent = faultText(outcome.fault);
    else if ('survey' in outcome && isEmpty(outcome.survey)) {
      error.textContent = copy.noResults;
      setChildren(
        unread,
        h('p', {}, fill(copy.lookedFor, { games: gameTitles(games) })),
        unreadLists(outcome.survey),
      );
    } else
      return present(outcome, sources[0] instanceof File ? suggestedName(sources[0].name) : null);
    error.scrollIntoView({ block: 'center' });
  }

  picker.onchange = () => {
    const files = [...picker.files!];
    picker.value = '';
    if (files.length > 0) void read(files);
  };
  onLargePaste(box, read);
  controls.signal.addEventListener('abort', () => reading.abort());
  return { el, read };
}
