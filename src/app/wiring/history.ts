import { brand } from 'virtual:brand';
import { catalogOf } from '../../catalog.ts';
import { circleKind } from '../../features/circle/rules/kind.ts';
import { historyScreen } from '../../features/history/index.ts';
import type { Site } from '../../features/history/rules/history.ts';
import { installCard } from '../../features/settings/install.ts';
import { dailyColumns } from '../../games/word/rules/columns.ts';
import { madePuzzleKind } from '../../games/word/rules/made-puzzle.ts';
import type { Screen } from '../../ui/screen.ts';

const site: Site = {
  ...brand,
  catalog: catalogOf(brand),
  kinds: { puzzles: madePuzzleKind, circles: circleKind },
  columns: dailyColumns,
};

const screen: Screen = (context) => historyScreen(context, site, installCard);

export default screen;
