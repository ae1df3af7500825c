// In the cascade's order.
import 'virtual:theme.css';
import 'virtual:fonts.css';
import './ui/base.css';
import './ui/stone.css';
import './app/shell.css';

import { applyAppearance } from './app/appearance.ts';
import { startFirstPage } from './app/first-page/start.ts';
import { glanceAtSetting } from './store/glance.ts';

// The build inlines this, and all that it imports, in the head: the theme is set before any paint.
applyAppearance(glanceAtSetting);

// The markup ends in <noscript>. DOMContentLoaded could come a frame later.
new MutationObserver((_, observer) => {
  if (!document.body) return;
  if (!document.querySelector('noscript'))
    return observer.observe(document.body, { childList: true });
  observer.disconnect();
  startFirstPage();
}).observe(document.documentElement, { childList: true });
