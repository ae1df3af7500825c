import { explain } from '../../../online/api.ts';
import { button } from '../../../ui/button.ts';
import { deadEnd } from '../../../ui/dead-end.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import copy from './copy/online-boards.json';

/** Fills a screen with why the server gave it nothing. */
export function showFailure(
  { root, reopen }: ScreenContext,
  error: unknown,
  final: Record<string, string> = {},
): void {
  const mayPass = !((error as { code: string }).code in final);
  root.replaceChildren(deadEnd(explain(error, final), mayPass && button(copy.retry, reopen)));
}
