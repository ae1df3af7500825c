// Plays each event's strategies against each other, and prints how often each wins.
import { simulate } from './strategies.ts';

for (const [event, showings] of Object.entries(simulate(10_000))) {
  console.log(event);
  for (const [name, { mean, wins }] of Object.entries(showings))
    console.log(`  ${name}: ${mean.toFixed(1)} points, wins ${(100 * wins).toFixed(1)}%`);
}
