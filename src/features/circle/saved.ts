import { store } from '../../store/index.ts';
import type { Collection } from '../../store/store.ts';
import type { Circle } from './rules/circle.ts';
import { circleKind } from './rules/kind.ts';

export type { Circle };

export const circles: Collection<Circle> = store.collection(circleKind);
