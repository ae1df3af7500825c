import { createClock } from '../../../host/clock.ts';
import { countdown } from '../../../host/countdown.ts';
import '../../../host/frame.css';
import { focusResult } from '../../../host/result.ts';
import { button, buttons } from '../../../ui/button.ts';
import { soft, tag } from '../../../ui/controls.ts';
import { h, setChildren } from '../../../ui/dom.ts';
import { feedback } from '../../../ui/feedback.ts';
import { announce, warn } from '../../../ui/messages.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import { askFirst } from '../../../ui/sheet.ts';
import { fill } from '../../../ui/text.ts';
import { focusTypingSpot } from '../../../ui/typing-spot.ts';
import { settle } from '../../hunt/phases.ts';
import gameCopy from '../copy/spellbound.json';
import { checkWord } from '../rules/game.ts';
import { playerCard } from '../view/player-card.ts';
import { createSpeller, type WordRefusal } from '../view/speller.ts';
import { layTable } from '../view/table.ts';
import copy from './copy/online-spellbound.json';
import './live.css';
import { matchResult, scores, type Match } from './result.ts';

/** One part of a match on screen. `update` follows the room until the next part takes over. */
interface Scene {
  el: HTMLElement;
  update?(): void;
  refuse?(word: string, why: WordRefusal): void;
}

const withRival = (text: string, { view }: Match): string => fill(text, { name: view.rival.name });

const clockOf = (match: Match, signal: AbortSignal, news?: () => string): HTMLElement =>
  createClock(
    { round: { endsAt: match.view.until }, now: match.now },
    'spell-clock',
    { onSecond() {}, news },
    signal,
  );

function ready(match: Match, signal: AbortSignal): Scene {
  const heading = h('h2', {}, withRival(copy.versus, match));
  return {
    el: h('div', { class: 'get-ready' }, heading, countdown(match.now, match.view.until!, signal)),
  };
}

/** Offers the win when the rival has gone. It stays on offer for a player who plays on. */
function winOffer(match: Match): Scene {
  const claim = (): unknown => match.send({ say: 'claim' });
  const el = button(copy.takeWin, claim, 'small', { hidden: true });
  async function ask(): Promise<void> {
    const title = withRival(copy.gone, match);
    if (await askFirst({ title, text: copy.goneText, action: copy.takeWin, cancel: copy.playOn }))
      claim();
  }
  return {
    el,
    update() {
      const { isGone } = match.view.rival;
      if (isGone && el.hidden) void ask();
      el.hidden = !isGone;
    },
  };
}

function playing(match: Match, signal: AbortSignal): Scene {
  const { letters = '', phase, rival } = match.view;
  const isNew = match.view.me.count === 0;
  const speller = createSpeller({ letters, isNew, isListening: () => true, enter }, signal);

  function enter(word: string): void {
    const { me, waiting = [] } = match.view;
    const why = [...me.found, ...me.bonus, ...waiting].includes(word)
      ? { kind: 'found' }
      : checkWord({ letters, answers: [] }, word, { isWord: () => true });
    if (why) return speller.refuse(word, why as WordRefusal);
    speller.wait(word, false);
    void match.send({ word }).then((refusal) => {
      if (!refusal) speller.accept(word, match.view.me.bonus.includes(word));
    });
  }

  async function stop(): Promise<void> {
    const text = withRival(copy.doneText, match);
    if (await askFirst({ title: copy.doneTitle, text, action: copy.imDone }))
      void match.send({ say: 'stop' });
  }

  const mark = tag('');
  const [you, them] = [playerCard(gameCopy.you), playerCard(rival.name, mark)];
  you.el.dataset.player = them.el.dataset.player = '';
  const news = (): string => {
    const { me, rival } = match.view;
    return fill(gameCopy.standing, { mine: me.score, name: rival.name, theirs: rival.score });
  };
  const clock =
    phase === 'timed'
      ? clockOf(match, signal, news)
      : h('p', { class: 'spell-clock no-clock' }, copy.untimed);
  const offer = winOffer(match);
  let updateTable = (here: boolean): void => void here;
  const el = layTable(
    {
      haul: () => ({ ...match.view.me, total: match.view.total }),
      share: () => match.view.me.score / match.view.outOf,
      watch: (listener) => (updateTable = listener),
    },
    h('div', { class: 'spell-status' }, you.el, clock, them.el),
    [offer.el, phase === 'untimed' && button(copy.imDone, stop, 'small')],
    speller.el,
  );
  return {
    el,
    refuse: speller.refuse,
    update() {
      const { me, rival } = match.view;
      const lead = Math.max(me.score, rival.score, 1);
      const isHere = match.seats.some(({ id, present }) => id === rival.id && present);
      you.show(me.score, me.count, lead);
      them.show(rival.score, rival.count, lead);
      mark.textContent = rival.hasStopped ? copy.done : copy.away;
      mark.hidden = isHere && !rival.hasStopped;
      offer.update!();
      updateTable(true);
    },
  };
}

function atTheBell(match: Match, signal: AbortSignal): Scene {
  const { me, rival } = match.view;
  const standing =
    me.score === rival.score ? copy.level : me.score > rival.score ? copy.ahead : copy.behind;
  const news = h('p', { role: 'status' });
  const goOn = button(copy.goOn, () => match.send({ say: 'goOn' }), 'primary');
  return {
    el: h(
      'section',
      { class: 'game-result spell-bell' },
      h('div', {}, h('h2', { tabindex: -1 }, copy.bell), h('p', {}, withRival(standing, match))),
      scores(match.view),
      soft(copy.offer),
      buttons(
        goOn,
        button(copy.finish, () => match.send({ say: 'stop' })),
      ),
      clockOf(match, signal),
      news,
    ),
    update() {
      const { me, rival } = match.view;
      goOn.disabled = me.goesOn;
      news.textContent = withRival(
        me.goesOn ? copy.waitingFor : rival.goesOn ? copy.theyGoOn : '',
        match,
      );
    },
  };
}

function waiting(match: Match): Scene {
  const [figures, offer] = [h('div'), winOffer(match)];
  const heading = h('h2', { tabindex: -1 }, withRival(copy.stillLooking, match));
  return {
    el: h('section', { class: 'game-result spell-bell' }, h('div', {}, heading), figures, offer.el),
    update() {
      setChildren(figures, scores(match.view));
      offer.update!();
    },
  };
}

export function showMatch(context: ScreenContext, match: Match): void {
  const stage = context.root.appendChild(h('div', { class: 'game-stage' }));
  let shown: { name: string; scene: Scene; stop: AbortController } | undefined;
  context.signal.addEventListener('abort', () => shown?.stop.abort());

  function update(): void {
    const { phase, me, end } = match.view;
    const name = phase === 'untimed' && me.hasStopped ? 'waiting' : phase;
    if (name !== shown?.name) {
      const isFresh = !!shown;
      shown?.stop.abort();
      const stop = new AbortController();
      const over = (): Scene => ({ el: matchResult(match, isFresh) });
      const scenes = {
        countdown: ready,
        timed: playing,
        untimed: playing,
        bell: atTheBell,
        waiting,
        over,
      };
      shown = { name, stop, scene: scenes[name](match, stop.signal) };
      const { el } = shown.scene;
      stage.replaceChildren(el);
      if (name === 'countdown') announce(withRival(copy.versus, match));
      if (isFresh) {
        document.querySelector('dialog')?.close();
        scrollTo(0, 0);
        if (scenes[name] === playing) focusTypingSpot();
        else {
          settle(el);
          focusResult(el);
          feedback(end?.outcome === 'won' ? 'win' : 'low');
        }
      }
    }
    shown.scene.update?.();
  }

  match.onRefusal((why, move) => {
    const refuse = shown?.scene.refuse;
    if (why.kind === 'notNow' || !('word' in move)) warn(copy.notNow);
    else if (refuse) refuse(move.word, why as WordRefusal);
  });
  match.watch(update);
  update();
}
