import { settingsScreen } from '../../features/settings/index.ts';
import { areSamplesShown, isMidGame } from '../../games/word/settings.ts';
import type { Screen } from '../../ui/screen.ts';

const screen: Screen = (context) => settingsScreen(context, { isMidGame, areSamplesShown });

export default screen;
