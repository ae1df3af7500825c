import { openFrame } from '../../host/frame.ts';
import { openDaily, openPractice } from '../../host/open.ts';
import { showRound } from '../../host/stage.ts';
import type { Screen } from '../../ui/screen.ts';
import { bank } from './bank.ts';
import entry from './entry.ts';
import { board } from './view/board.ts';
import './view/cross-purposes.css';
import { help } from './view/help.ts';
import { result } from './view/result.ts';

const screen: Screen = async (context) => {
  const frame = openFrame(context, { entry, help });
  if (!frame) return;
  const data = { ...bank, isWord: () => false };
  const session = await (frame.mode ? openPractice : openDaily)(context, entry, data);
  const scenes = {
    board: (signal: AbortSignal) => board(session, data, signal),
    result: (fresh: boolean) => result(context, session, fresh),
  };
  showRound(frame.stage, session, scenes, context.signal);
};

export default screen;
