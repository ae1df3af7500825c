import 'virtual:theme.css';
import 'virtual:fonts.css';
import './ui/base.css';
import './ui/stone.css';
import { followAppearance } from './app/appearance.ts';
import { startExtras } from './app/extras.ts';
import { startRouter } from './app/router.ts';
import { createShell } from './app/shell.ts';
import { startTyping } from './ui/typing.ts';

// The build inlines this in the head, so the theme is set before anything is painted.
followAppearance();
startTyping();

function start(): void {
  startRouter(createShell());
  startExtras();
}

// DOMContentLoaded would come a frame later, after the empty body has been styled and painted.
if (document.body) start();
else {
  new MutationObserver((_, observer) => {
    if (!document.body) return;
    observer.disconnect();
    start();
  }).observe(document.documentElement, { childList: true });
}
