import { expose } from 'comlink';
import { createSiteCoach } from './rules/site-coach.ts';

expose(createSiteCoach());

// A process loads its locale data on first use. Here, that does not stall the review's first frame.
new Intl.PluralRules().select(1);
new Date().toLocaleDateString();
