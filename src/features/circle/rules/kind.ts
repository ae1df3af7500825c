import type { Kind } from '../../../core/kind.ts';
import { circleSchema, type Circle } from './circle.ts';
import { mergeCircles } from './merge.ts';

export const circleKind: Kind<Circle> = {
  name: 'circle',
  schema: circleSchema,
  merge: mergeCircles,
  scope: 'account',
  idOf: ({ id }) => id,
};
