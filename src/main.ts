import 'virtual:fonts.css';
import 'virtual:theme.css';
import { applyAppearance } from './app/appearance.ts';
import { startFirstPage } from './app/first-page/start.ts';
import './app/shell.css';
import { glanceAtSetting } from './store/glance.ts';
import './ui/base.css';
import './ui/stone.css';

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
