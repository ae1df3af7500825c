import { englishKeyboard } from '../../../host/keyboard.ts';
import { button } from '../../../ui/button.ts';
import { h, setAttribute, setChildren, type Child } from '../../../ui/dom.ts';
import { feedback } from '../../../ui/feedback.ts';
import { plural } from '../../../ui/format.ts';
import { icon } from '../../../ui/icons.ts';
import { announce, say, warn } from '../../../ui/messages.ts';
import { fill } from '../../../ui/text.ts';
import { focusTypingSpot, typingSpot } from '../../../ui/typing-spot.ts';
import copy from '../copy/ring.json';
import { preferences } from '../preferences.ts';
import { isFinished } from '../rules/state.ts';
import type { RingView } from '../rules/view.ts';
import { createBoard, type Board } from './board.ts';
import { gameClock, keepTime, secondsUntil, setText, turnClock } from './clock.ts';
import { metaAt } from './grid.ts';
import { follow, whenChanged, type Live } from './live.ts';
import { metaList, metaStones, obtainedIn } from './metas.ts';
import './play.css';
import { showMetas, showOptions, showRing } from './sheets.ts';
import { createWheel } from './wheel.ts';
import { newsOf, refusalText } from './wording.ts';

const FLAG = 'M6 21V4h12l-3 4.5 3 4.5H6';
const WHEEL = 'M10 2h4v4h-4zM18 8h4v4h-4zM15 17h4v4h-4zM5 17h4v4H5zM2 8h4v4H2z';
const TURN = 'M20 12a8 8 0 1 1-3-6.2M18 2v4.5h-4.5';
const SLIDERS = 'M4 7h16M4 17h16M9 4v6m6 4v6';
/** A second press this soon is the other half of a double tap. */
const DOUBLE_MS = 400;

const tool = (face: Child, label: string, onclick: () => unknown, look = ''): HTMLElement =>
  h('button', { type: 'button', class: `ring-tool ${look}`, onclick }, face, h('span', {}, label));

function standing({ seats, seat, shapes }: RingView): string {
  const here = seats.filter(({ presence }) => presence === 'here');
  const ready = here.filter((one) => one.ready).length;
  if (ready > 0) return fill(copy.readyCount, { n: ready, all: here.length });
  const { helping, board } = seats[seat]!;
  const holder = helping && here.find((one) => one.board === board && !one.helping);
  if (holder) return fill(copy.helping, { name: holder.name });
  return plural(copy.boardsLeft, shapes.filter((shape) => !isFinished(shape)).length);
}

/** Ready; or, for one who has nobody to wait for, the turn itself. */
function readyButton(live: Live, board: Board, signal: AbortSignal): HTMLElement {
  const isAlone = live.view.seats.length === 1;
  let pressedAt = -Infinity;
  function press(): void {
    if (performance.now() - pressedAt < DOUBLE_MS) return;
    pressedAt = performance.now();
    const { rotations, seats, seat } = live.view;
    board.expectTurn();
    void live.send({ do: 'ready', rotations, on: isAlone || !seats[seat]!.ready });
  }
  if (isAlone)
    return button([icon(TURN), copy.turnShort], press, 'primary', { 'aria-label': copy.turn });
  const el = button(copy.ready, press, 'ring-ready');
  follow(live, signal, ({ seats, seat }) =>
    setAttribute(el, 'aria-pressed', `${seats[seat]!.ready}`),
  );
  return el;
}

function callTool(live: Live, board: Board, signal: AbortSignal): HTMLElement {
  const wait = h('b', { 'aria-hidden': 'true' });
  const el = tool([icon(TURN), wait], copy.call, () => {
    board.expectTurn();
    void live.send({ do: 'call', rotations: live.view.rotations });
  });
  el.ariaLabel = copy.callLabel;
  keepTime(live, signal, () => {
    const { seats, seat, captain, callableAt } = live.view;
    const left = secondsUntil(live, callableAt);
    setAttribute(el, 'hidden', seats.length === 1 || captain !== seat);
    setAttribute(el, 'aria-disabled', left > 0 && 'true');
    setText(wait, left > 0 ? `${left}` : '');
  });
  return el;
}

function tellNews(live: Live, board: Board, signal: AbortSignal): void {
  let before = live.view;
  follow(live, signal, (view) => {
    const news = newsOf(before, view);
    if (news.length > 0) say(news.join(' '));
    if (view.rotations > before.rotations) {
      feedback(view.words > before.words ? 'high' : 'low');
      announce(`${fill(copy.newsBoard, { n: view.held!.index + 1 })} ${board.describe()}`);
    }
    before = view;
  });
  live.onRefusal((why, move) => {
    // A guess's own sheet gives the reason, while it is open.
    if (signal.aborted || (move.do === 'guess' && document.querySelector('dialog form'))) return;
    feedback('refuse');
    warn(refusalText(live.view, why, move));
  });
}

function keyboard(): HTMLElement {
  const el = englishKeyboard();
  const enter = el.querySelector<HTMLElement>('[data-key=enter]')!;
  enter.textContent = enter.ariaLabel = copy.next;
  return el;
}

/** A player's screen while the game is on. `wayOut` is offered among the options. */
export function playScreen(live: Live, signal: AbortSignal, wayOut?: Child): HTMLElement {
  const title = h('h2');
  const status = h('span');
  const count = h('b');
  const metaLine = h('p', { class: 'ring-meta-line', 'aria-hidden': 'true' });
  const wheel = createWheel(live.view);
  const suspect = tool(icon(FLAG), copy.suspect, () => board.toggleSuspect());

  const drawMetaLine = whenChanged(() => {
    const meta = live.view.metas[metaAt(live.view, board.cell())];
    setChildren(metaLine, meta && metaStones(live.view, meta, board.cell()));
  });
  function draw(): void {
    const { view } = live;
    const { index, suspects, letters } = view.held!;
    setText(title, fill(copy.board, { n: index + 1 }));
    setText(status, standing(view));
    setText(count, `${obtainedIn(view)}/${view.size}`);
    setAttribute(suspect, 'aria-pressed', `${suspects.includes(board.cell())}`);
    drawMetaLine([view.rotations, obtainedIn(view), letters, board.cell()]);
    wheel.show(view);
  }
  const board = createBoard(live, signal, draw);
  tellNews(live, board, signal);

  const el = h(
    'div',
    { class: 'ring-play' },
    h(
      'div',
      { class: 'ring-status' },
      h('div', {}, title, h('p', {}, turnClock(live, signal), status)),
      gameClock(live, signal),
      readyButton(live, board, signal),
    ),
    typingSpot(copy.helpKeys),
    board.el,
    h(
      'div',
      { class: 'ring-tools' },
      tool(count, copy.metasShort, () => showMetas(live), 'narrow'),
      suspect,
      callTool(live, board, signal),
      tool(icon(WHEEL), copy.ringShort, () => showRing(live), 'narrow'),
      tool(icon(SLIDERS), copy.options, () => showOptions(live, wayOut)),
    ),
    metaLine,
    board.clues.bar,
    board.clues.list,
    h(
      'section',
      { class: 'ring-side', 'aria-label': copy.metas },
      wheel.el,
      metaList(live, signal),
    ),
    keyboard(),
  );
  // A sheet gives the focus back to its button, which would then take the board's Enter and Space.
  const backToBoard = (): unknown => document.querySelector('dialog[open]') ?? focusTypingSpot();
  document.addEventListener('close', backToBoard, { capture: true, signal });
  const resize = (): void => setAttribute(el, 'data-size', preferences.peek().size);
  preferences.watch(resize, signal);
  resize();
  announce(board.describe());
  return el;
}
