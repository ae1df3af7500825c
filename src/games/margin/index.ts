import { openFrame } from '../../host/frame.ts';
import { openDaily, openPractice } from '../../host/open.ts';
import { focusResult } from '../../host/result.ts';
import { store } from '../../store/index.ts';
import type { Screen } from '../../ui/screen.ts';
import { bank } from './bank.ts';
import entry from './entry.ts';
import { questionOf, type Question } from './rules/question.ts';
import { draftSchema, wholeScale } from './rules/typed-range.ts';
import { gauge } from './view/gauge.ts';
import { help } from './view/help.ts';
import './view/margin.css';
import { rangeForm } from './view/range-form.ts';
import { reveal } from './view/reveal.ts';

const NO_DRAFT = { text: '', from: '', to: '' };
const drafts = {
  daily: store.value('margin-draft', NO_DRAFT, draftSchema),
  practice: store.value('margin-practice-draft', NO_DRAFT, draftSchema),
};

const screen: Screen = async (context) => {
  const frame = openFrame(context, { entry, help, moreRecord: gauge });
  if (!frame) return;
  const { stage, mode } = frame;
  const draft = mode ? drafts.practice : drafts.daily;
  const kept = await draft.read();
  // A question that was begun stays on the board, whatever has been dealt since.
  const begunOr = (dealt: Question): Question =>
    bank.practice.map((row) => questionOf(bank, row)).find(({ text }) => text === kept.text) ??
    dealt;
  const session = await (mode
    ? openPractice(context, entry, bank, mode, begunOr)
    : openDaily(context, entry, bank));
  const { question } = session.state;
  const begun =
    kept.text === question.text ? kept : { text: question.text, ...wholeScale(question) };

  function show(fresh: boolean): void {
    const { range } = session.state;
    const view = range
      ? reveal(context, session, range, fresh)
      : rangeForm(question, begun, {
          onEdit: (typed) => draft.save({ text: question.text, ...typed }),
          onLock(locked) {
            session.play(locked, bank);
            draft.save(NO_DRAFT);
          },
        });
    stage.replaceChildren(view);
    if (!fresh) return;
    scrollTo(0, 0);
    focusResult(view.querySelector('.game-result')!);
  }

  session.watch(show);
  show(false);
};

export default screen;
