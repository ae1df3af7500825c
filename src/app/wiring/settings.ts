import { settingsScreen } from '../../features/settings/index.ts';
import { areSamplesShown, isMidGame } from '../../games/word/settings.ts';
import type { Screen } from '../../ui/screen.ts';

const screen: Screen = async (context) => {
  const online = SITE.isOnline
    ? (await import('../../features/account/in-settings.ts')).onlineSettings(context.signal)
    : undefined;
  settingsScreen(context, { isMidGame, areSamplesShown }, online);
};

export default screen;
