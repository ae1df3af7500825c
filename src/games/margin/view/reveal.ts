import { addressOf } from '../../../core/catalog-entry.ts';
import { playAnother } from '../../../host/practice.ts';
import { roundsOf } from '../../../host/rounds.ts';
import type { SessionOf } from '../../../host/session.ts';
import { shelfResult } from '../../../host/shelf-result.ts';
import { linkButton } from '../../../ui/button.ts';
import { h, withVars } from '../../../ui/dom.ts';
import { feedback } from '../../../ui/feedback.ts';
import { plural } from '../../../ui/format.ts';
import { announce } from '../../../ui/messages.ts';
import { motionIsOn } from '../../../ui/motion.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/margin.json';
import { figure, inImperial, unitSuffix, withUnit } from '../rules/figures.ts';
import { rules, scoreOf, widthOf, type Range } from '../rules/margin.ts';
import { shareSymbols, verdictOf } from '../rules/outcome.ts';
import type { Question } from '../rules/question.ts';
import { gauge } from './gauge.ts';
import { axis, revealedWall } from './wall.ts';
import { creditsLink, questionHeader, rangeText } from './wording.ts';

export type MarginSession = SessionOf<typeof rules>;

/** When the gold stone lands. */
const LANDING_MS = 1500;
/** A second tap on Lock in must not press what takes its place. */
const SETTLE_MS = 400;

function summary(question: Question, range: Range): HTMLElement {
  const { answer, unit, note } = question;
  const imperial = inImperial(question, { from: answer, to: answer });
  const points = plural(copy.scored, scoreOf(question, range));
  return h(
    'div',
    { class: 'margin-summary' },
    h(
      'p',
      { class: 'margin-answer' },
      h('span', { class: 'sr-only' }, `${copy.answer} `),
      h('b', {}, figure(answer, unit)),
      h('span', { lang: 'en' }, unitSuffix(unit)),
      ' ',
      imperial && h('span', { class: 'soft' }, `(${withUnit(imperial.to, imperial.unit)})`),
    ),
    h(
      'p',
      {},
      fill(copy.yourRange, { range: rangeText(range, unit) }),
      ' ',
      h('b', { class: 'margin-score' }, points),
    ),
    note && h('p', { class: 'soft', lang: 'en' }, note),
  );
}

function provenance({ source, year }: Question): HTMLElement {
  const credit = year ? fill(copy.datedSource, { source, year }) : fill(copy.source, { source });
  return h('p', { class: 'soft margin-source' }, credit, ' ', creditsLink());
}

/** The range against the truth. Only a `fresh` one, just locked in here, plays out. */
export function reveal(
  context: ScreenContext,
  session: MarginSession,
  range: Range,
  fresh: boolean,
): HTMLElement {
  const { question } = session.state;
  const hit = session.round.status === 'won';
  const width = Math.round(widthOf(question, range) * 100);
  const facts = summary(question, range);
  const gaugePlace = h('div', { class: 'margin-gauge-place' });
  void roundsOf(rules)
    .list()
    .then((rounds) => gaugePlace.append(gauge(rounds)));
  const practise = linkButton(copy.practise, addressOf(session.entry, 'practice'));
  practise.onclick = () => playAnother(rules);

  const panel = shelfResult(context, session, {
    headline: copy[verdictOf(question, range)],
    summary: facts,
    details: [provenance(question), gaugePlace, session.round.mode === 'daily' && practise],
    share: () => ({
      symbols: shareSymbols(question, range),
      words: fill(hit ? copy.shareHit : copy.shareMiss, { width }),
    }),
  });
  const plot = h('div', { class: 'margin-plot' }, revealedWall(question, range), axis(question));
  const el = h(
    'div',
    { class: 'margin-reveal', 'data-result': session.round.status },
    questionHeader(question),
    plot,
    panel,
  );
  if (fresh) {
    const wait = motionIsOn() ? LANDING_MS : 0;
    withVars(el, { landing: `${wait}ms` }).classList.add('revealing');
    panel.style.pointerEvents = 'none';
    setTimeout(() => (panel.style.pointerEvents = ''), wait + SETTLE_MS);
    const timer = setTimeout(() => {
      feedback(hit ? 'win' : 'low');
      announce([...facts.children].map((line) => line.textContent).join('\n'));
    }, wait);
    context.signal.addEventListener('abort', () => clearTimeout(timer));
  }
  return el;
}
