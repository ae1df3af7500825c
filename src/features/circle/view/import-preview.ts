import { button, buttons } from '../../../ui/button.ts';
import { card, field, soft } from '../../../ui/controls.ts';
import { h, type Child } from '../../../ui/dom.ts';
import { submit } from '../../../ui/form.ts';
import { plural } from '../../../ui/format.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/circle-add.json';
import type { Controls } from '../group.ts';
import type { Survey } from '../reading/survey.ts';
import { addResults, changeSettings, separateNamesakes, setMe } from '../rules/changes.ts';
import { tidyName } from '../rules/chat/names.ts';
import { isUsableDay, type Circle } from '../rules/circle.ts';
import { playersIn, startOf } from '../rules/ledger.ts';
import { newResultCounter } from '../rules/preview.ts';
import { findings } from './findings.ts';
import { checkedForm, nameInput, warningLine } from './forms.ts';
import { whichIsMe } from './join.ts';
import { question } from './parts.ts';
import { shortDay } from './phrases.ts';
import { unclaimed } from './unclaimed.ts';
import { saveAndOpen, startMove } from './undo.ts';

export interface PreviewOptions {
  controls: Controls;
  /** Null starts a circle with no chat. */
  survey: Survey | null;
  target: Circle | undefined;
  /** The circle to start where there is no target, or the chat is another group's. */
  fresh: Circle;
  startOver(): void;
}

/** Says so where a chat's results would not show: they are another group's, or before the start. */
function warnings({ survey, target }: PreviewOptions, startAnother: () => void): Child {
  if (!survey || !target) return null;
  const known = new Set(playersIn(target).flatMap(({ name, chatNames }) => [name, ...chatNames]));
  const areStrangers =
    known.size > 0 &&
    survey.players.length > 1 &&
    !survey.players.some(({ name }) => known.has(name));
  const { start, name } = target.settings;
  const early = survey.results.filter(({ day }) => day < (start ?? '')).length;
  return [
    areStrangers &&
      question(
        fill(copy.strangers, { circle: name }),
        button(copy.startAnother, startAnother, 'small'),
      ),
    early > 0 && soft(plural(copy.beforeStart, early, { day: shortDay(start!) })),
  ];
}

export function importPreview(options: PreviewOptions): HTMLElement {
  const { controls, survey, target, fresh, startOver } = options;
  const separate = (one: Circle): Circle => separateNamesakes(one, survey?.namesakes ?? []);
  const circle = separate(target ?? fresh);
  const results = survey?.results ?? [];
  const players = playersIn(circle, survey?.chatNames);
  const open = unclaimed(survey?.incomplete ?? { count: 0, first: [] }, players);
  const newCount = survey ? survey.fresh.count + survey.conflicting.count : 0;
  const name = nameInput(circle.settings.name);
  const firstDay = startOf(fresh, survey?.days);
  const start = h('input', { type: 'date', value: firstDay });
  const me = whichIsMe(circle, players);
  const add = submit('');
  const hasSeasons = playersIn(circle).length > 0;
  const countAnswers = newResultCounter(circle, results);
  const moved = warningLine();
  const label = (): void => {
    const answered = open.answered();
    const days = [...(survey?.days ?? []), ...answered.map(({ day }) => day)];
    moved.textContent = hasSeasons ? startMove(startOf(circle), startOf(circle, days)) : '';
    const count = newCount + countAnswers(answered);
    add.textContent =
      count > 0 ? plural(copy.addCount, count) : survey ? copy.done : copy.startCircle;
  };

  function save(): string | undefined {
    const answered = open.answered();
    if (survey?.incomplete.count && newCount + survey.known.count + answered.length === 0) {
      return copy.noneClaimed;
    }
    if (!isUsableDay(start.value)) return copy.badStart;
    const chosen = {
      name: tidyName(name.value) ?? fresh.settings.name,
      start: start.value === firstDay ? null : start.value,
    };
    add.disabled = true;
    void saveAndOpen(controls, circle.id, (stored) => {
      const base = stored ?? target ?? changeSettings(fresh, chosen, Date.now());
      const named = setMe(separate(base), base.me ?? me.read(), Date.now());
      return addResults(named, [...results, ...answered], Date.now());
    }).then((isSaved) => (add.disabled = isSaved));
  }

  const startAnother = (): void => {
    const next = importPreview({ ...options, target: undefined });
    el.replaceWith(next);
    next.querySelector('input')?.focus();
  };
  const naming = !target && [
    field(copy.circleName, name),
    field(copy.firstDay, start, copy.firstDayHelp),
  ];
  const answers = checkedForm(
    save,
    [open.el, naming, me.el, moved],
    buttons(add, button(copy.cancel, startOver)),
  );
  answers.oninput = label;
  label();
  const title = newCount > 0 || survey?.incomplete.count ? copy.found : copy.nothingNew;
  const el = card(
    survey ? title : copy.newCircle,
    survey && findings(survey, !target),
    warnings(options, startAnother),
    answers,
    survey && soft(copy.privacy),
  );
  return el;
}
