import { roomScreens } from 'virtual:room-screens';
import { showRooms } from '../../features/rooms/door.ts';
import type { Screen } from '../../ui/screen.ts';

const screens = { race: () => import('../../games/word/race/room.ts'), ...roomScreens };

const screen: Screen = (context) => showRooms(context, screens);

export default screen;
