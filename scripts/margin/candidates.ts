import type { Candidate } from './candidate.ts';
import { animals } from './topics/animals.ts';
import { cities } from './topics/cities.ts';
import { countries } from './topics/countries.ts';
import { earth } from './topics/earth.ts';
import { elements } from './topics/elements.ts';
import { food } from './topics/food.ts';
import { football } from './topics/football.ts';
import { history } from './topics/history.ts';
import { measures } from './topics/measures.ts';
import { people } from './topics/people.ts';
import { records } from './topics/records.ts';
import { space } from './topics/space.ts';
import { things } from './topics/things.ts';
import { words } from './topics/words.ts';

const TOPICS = [
  animals,
  cities,
  countries,
  earth,
  elements,
  food,
  football,
  history,
  measures,
  people,
  records,
  space,
  things,
  words,
];

/** Every question that the data sets yield. The first call installs them. */
export const allCandidates = (): Candidate[] => TOPICS.flatMap((topic) => topic());
