import { store } from '../../store/index.ts';
import { randomId } from '../../store/player.ts';
import type { Screen, ScreenContext } from '../../ui/screen.ts';
import { openDaily } from '../../host/daily.ts';
import { openFrame } from '../../host/frame.ts';
import { openPractice } from '../../host/practice.ts';
import { focusResult } from '../../host/result-panel.ts';
import { newRound, roundsOf, startSession } from '../../host/session.ts';
import { bank } from './bank.ts';
import entry from './entry.ts';
import { rules } from './rules/margin.ts';
import { dailyQuestion, practiceQuestion } from './rules/question.ts';
import { isDraft, isSound, type Draft } from './rules/stored.ts';
import { wholeScale } from './rules/typed-range.ts';
import { gauge } from './view/gauge.ts';
import { help } from './view/help.ts';
import './view/margin.css';
import { rangeForm } from './view/range-form.ts';
import { reveal, type MarginSession } from './view/reveal.ts';

const game = { entry, rules, isSound };

const NO_DRAFT: Draft = { text: '', from: '', to: '' };
const drafts = {
  daily: store.value('margin-draft', NO_DRAFT, isDraft),
  practice: store.value('margin-practice-draft', NO_DRAFT, isDraft),
};

async function openPracticeRound(context: ScreenContext): Promise<MarginSession> {
  const played = (await roundsOf(game).list('practice')).sort((a, b) => a.startedAt - b.startedAt);
  const asked = played.map(({ puzzle }) => puzzle);
  // Seeded by the round before, so that a reload deals the same question.
  const puzzle = practiceQuestion(bank, asked, played.at(-1)?.key ?? '');
  // A round is stored only once it is locked in; until then its draft says that it has begun.
  if ((await drafts.practice.read()).text !== puzzle.text)
    return openPractice(game, context, () => puzzle);
  return startSession(
    game,
    newRound(game, { mode: 'practice', key: randomId(), puzzle }),
    context.signal,
  );
}

const screen: Screen = async (context) => {
  const frame = openFrame(context, { entry, help, moreRecord: gauge });
  if (!frame) return;
  const { stage, mode } = frame;
  const draft = mode ? drafts.practice : drafts.daily;
  const [session, kept] = await Promise.all([
    mode
      ? openPracticeRound(context)
      : openDaily(game, context, (number) => dailyQuestion(bank, number)),
    draft.read(),
  ]);
  const { question } = session.state;
  const begun =
    kept.text === question.text ? kept : { text: question.text, ...wholeScale(question) };
  if (mode && !session.state.range && begun !== kept) draft.set(begun);

  function show(fresh: boolean): void {
    const { range } = session.state;
    const view = range
      ? reveal(context, session, range, fresh)
      : rangeForm(question, begun, {
          onEdit: (typed) => draft.set({ text: question.text, ...typed }),
          onLock(locked) {
            session.play(locked);
            draft.set(NO_DRAFT);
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
