import { href } from '../../../core/address.ts';
import { joinByCodeLink, openRoomButton } from '../../../host/open-room.ts';
import { focusResult } from '../../../host/result.ts';
import { collectResults } from '../../../host/room-results.ts';
import { roundsOf } from '../../../host/rounds.ts';
import { api } from '../../../online/api.ts';
import { button, buttons } from '../../../ui/button.ts';
import { card } from '../../../ui/controls.ts';
import { h, setChildren } from '../../../ui/dom.ts';
import { warn } from '../../../ui/messages.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import entry from '../entry.ts';
import { matchList } from '../view/matches.ts';
import { challengeParts } from './challenges.ts';
import copy from './copy/online-spellbound.json';
import './live.css';
import { withName } from './name.ts';
import { liveRecord } from './result.ts';
import { searchPanel } from './search.ts';

/** `#/games/spellbound/live`: the three ways to a rival, and the player's record. */
export function showHall({ signal }: ScreenContext, stage: HTMLElement): void {
  const rounds = roundsOf(entry.rules);
  const challenges = challengeParts(signal);
  const record = h('div', { class: 'stack' });

  async function showRecord(): Promise<void> {
    const played = await rounds.list('live');
    setChildren(record, liveRecord(played), matchList(played));
  }

  function comeBack(): void {
    stage.replaceChildren(hall);
    find.focus();
  }

  async function search(name: string): Promise<void> {
    const { code } = await api<{ code: string | null }>('PUT', `/matches/${entry.id}`, { name });
    if (signal.aborted) return;
    if (code) return location.assign(href('room', code));
    const panel = searchPanel(name, comeBack, signal);
    stage.replaceChildren(panel);
    focusResult(panel);
  }

  const find = button(
    copy.find,
    () => withName(search).then((why) => why && warn(why)),
    'primary game-start',
  );
  const hall = h(
    'div',
    { class: 'stack spell-hall' },
    challenges.list,
    h('p', {}, copy.about),
    find,
    buttons(openRoomButton(entry.id, ''), joinByCodeLink()),
    challenges.card,
    card(copy.record, record),
  );
  stage.append(hall);
  rounds.watch(showRecord, signal);
  void showRecord();
  void collectResults([entry.rules]);
}
