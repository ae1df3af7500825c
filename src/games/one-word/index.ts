import { openFrame } from '../../host/frame.ts';
import { openPractice } from '../../host/open.ts';
import { showRound } from '../../host/stage.ts';
import type { Screen } from '../../ui/screen.ts';
import copy from './copy/one-word.json';
import entry from './entry.ts';
import { help } from './view/parts.ts';
import { isOffensive, lastNames, tableBoard, tableResult } from './view/table.ts';

const hasCircles = SITE.isOnline && FEATURES.circle;

const screen: Screen = async (context) => {
  const modes: Record<string, string> = hasCircles
    ? { '': copy.inCircle, pass: copy.passThePhone }
    : { '': copy.passThePhone };
  const frame = openFrame(hasCircles ? context : { ...context, path: [] }, { entry, help, modes });
  if (!frame) return;
  if (SITE.isOnline && FEATURES.circle && !frame.mode) {
    const { circleBoard } = await import('./circle/index.ts');
    return frame.stage.append(await circleBoard(context.signal));
  }
  await lastNames.read();
  const session = await openPractice(context, entry, isOffensive, 'table');
  const scenes = {
    board: (signal: AbortSignal) => tableBoard(session, signal),
    result: () => tableResult(context, session),
  };
  showRound(frame.stage, session, scenes, context.signal);
};

export default screen;
