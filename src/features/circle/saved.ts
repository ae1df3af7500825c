import { store } from '../../store/index.ts';
import type { Collection } from '../../store/store.ts';
import { isCircle, type Circle } from './rules/circle.ts';

export { mergeCircles } from './rules/changes.ts';
export { isCircle, type Circle };

/** Each under its own id. */
export const circles: Collection<Circle> = store.collection('circle', isCircle);
