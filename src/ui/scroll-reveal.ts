import { animate } from './motion.ts';

const observer = CSS.supports('animation-timeline: view()')
  ? undefined
  : new IntersectionObserver(
      (sightings) => {
        for (const { target, isIntersecting } of sightings) {
          if (!isIntersecting && target.isConnected) continue;
          observer?.unobserve(target);
          animate(
            target,
            { transform: ['translateY(18px)', 'none'] },
            { duration: 400, easing: 'ease-out' },
          );
        }
      },
      { threshold: 0.2 },
    );

// Elements that were never scrolled to would otherwise be held for the whole visit.
addEventListener('hashchange', () => observer?.disconnect());

/** Lifts an element into place as it scrolls into view: by CSS where that can, else by script. */
export function revealOnScroll<E extends Element>(el: E): E {
  el.classList.add('rises');
  observer?.observe(el);
  return el;
}
