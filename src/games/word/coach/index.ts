export { showHint } from './hints.ts';
export { default } from './review.ts';
export { prepareReview } from './reviewing.ts';
export { skillChart } from './skill-chart.ts';
