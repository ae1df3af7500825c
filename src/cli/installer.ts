import { basename, dirname } from 'node:path';
import { packageRoot } from '../build/package-root.ts';

/** The project that installed this copy; none when it runs from a clone. */
export const installer: string | undefined =
  basename(dirname(packageRoot)) === 'node_modules' ? dirname(dirname(packageRoot)) : undefined;
