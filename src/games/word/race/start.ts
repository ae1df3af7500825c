import { joinByCodeLink, openRoomButton } from '../../../host/open-room.ts';
import { collectResults } from '../../../host/room-results.ts';
import { buttons } from '../../../ui/button.ts';
import { card } from '../../../ui/controls.ts';
import { h } from '../../../ui/dom.ts';
import type { Screen } from '../../../ui/screen.ts';
import { rules } from '../rules/game.ts';
import copy from './copy/online-race.json';
import { BAND, help } from './help.ts';
import './race.css';
import { miniBoard } from './racers.ts';

const MARKS = { '#': 'set', o: 'near', '.': 'out' } as const;
const PICTURE = ['.o... o.#.. ##.o. ###.#', '..o.# #o..# #####', 'o...o .##.. .###. .####'];

const screen: Screen = ({ root, setHeading, setBand }) => {
  setBand(BAND);
  setHeading(copy.title);
  void collectResults([rules]);
  const boards = PICTURE.map((rows) => {
    const board = miniBoard(5, 4);
    board.show(rows.split(' ').map((row) => [...row].map((stone) => MARKS[stone as '#'])));
    return board.el;
  });
  root.append(
    h(
      'div',
      { class: 'page race-start' },
      h('div', { class: 'race-picture' }, boards),
      h('p', {}, copy.about),
      buttons(openRoomButton('race'), joinByCodeLink()),
      card(copy.help, help()),
    ),
  );
};

export default screen;
