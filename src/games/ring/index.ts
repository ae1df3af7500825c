import { openFrame } from '../../host/frame.ts';
import { deadEnd } from '../../ui/dead-end.ts';
import type { Screen } from '../../ui/screen.ts';
import { slugOf, soloRings } from './bank.ts';
import copy from './copy/ring.json';
import entry from './entry.ts';
import { preferences } from './preferences.ts';
import { recordCards } from './stats.ts';
import { help } from './view/help.ts';
import { homeScreen } from './view/home.ts';
import { allRingsButton, showSolo } from './view/solo.ts';

/** `#/games/ring` lists the rings, and `#/games/ring/5-1` is one of them. */
const screen: Screen = async (context) => {
  const options = { entry, help, modes: { '': '' }, moreRecord: recordCards };
  const { stage } = openFrame({ ...context, path: [] }, options)!;
  stage.classList.add('ring-stage');
  const [slug] = context.path;
  if (!slug) return stage.append(await homeScreen());
  const ring = soloRings.find((one) => slugOf(one) === slug);
  if (!ring) return stage.append(deadEnd(copy.noSuchRing, allRingsButton()));
  await preferences.read();
  await showSolo(context, stage, ring);
};

export default screen;
