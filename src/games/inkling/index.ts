import { addressOf } from '../../core/catalog-entry.ts';
import { openFrame, shelfButton, type Frame } from '../../host/frame.ts';
import { openDaily, openPractice } from '../../host/open.ts';
import { latestFirst } from '../../host/practice.ts';
import { roundsOf } from '../../host/rounds.ts';
import { deadEnd } from '../../ui/dead-end.ts';
import { h } from '../../ui/dom.ts';
import type { Screen, ScreenContext } from '../../ui/screen.ts';
import { bank } from './bank.ts';
import copy from './copy/inkling.json';
import entry from './entry.ts';
import { CONSTRAINTS } from './rules/clue.ts';
import { deal, rules } from './rules/game.ts';
import { archiveCalendar, noSuchDay, openPastDay } from './view/archive.ts';
import { board } from './view/board.ts';
import { help } from './view/help.ts';
import './view/inkling.css';
import { clueFigures } from './view/record.ts';

const MODES = { '': copy.daily, practice: copy.practice, archive: copy.archive };

const constraintLinks = (chosen: string): HTMLElement =>
  h(
    'nav',
    { class: 'inkling-constraints', 'aria-label': copy.constraints },
    (['', ...CONSTRAINTS] as const).map((route) =>
      h(
        'a',
        { href: addressOf(entry, 'practice', route), 'aria-current': route === chosen && 'page' },
        copy[route || 'free'],
      ),
    ),
  );

async function practise(context: ScreenContext, { stage, rest }: Frame): Promise<void> {
  const constraint = CONSTRAINTS.find((each) => each === rest);
  if (rest && !constraint) return stage.append(deadEnd(copy.noSuchConstraint, shelfButton()));
  const recent = (await roundsOf(rules).list()).sort(latestFirst).map(({ puzzle }) => puzzle);
  const session = await openPractice(context, entry, bank, constraint, (dealt) =>
    constraint ? deal(bank, dealt.word + constraint, recent, constraint) : dealt,
  );
  stage.append(constraintLinks(rest), await board(context, session));
}

async function browse(context: ScreenContext, { stage, rest }: Frame): Promise<void> {
  if (!rest) return stage.append(await archiveCalendar());
  const session = await openPastDay(context, rest);
  stage.append(session ? await board(context, session) : noSuchDay());
}

const screen: Screen = async (context) => {
  const frame = openFrame(context, { entry, help, moreRecord: clueFigures, modes: MODES });
  if (!frame) return;
  if (frame.mode === 'practice') return practise(context, frame);
  if (frame.mode === 'archive') return browse(context, frame);
  const session = await openDaily(context, entry, bank);
  const server = SITE.isOnline && (await import('./guesser/server.ts'));
  const hosted = server ? await server.hostedDay(session.round.key) : undefined;
  frame.stage.append(await board(context, session, hosted));
};

export default screen;
