import type { ScreenContext } from '../../../ui/screen.ts';

export default function screen({ setHeading }: ScreenContext): void {
  setHeading('Review');
}
