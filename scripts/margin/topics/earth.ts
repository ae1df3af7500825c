import { figureIn, pairs, table, template, type Candidate } from '../candidate.ts';
import { fixed, PERCENT, ratio, type SliderRule } from '../slider.ts';
import { FACTBOOK, openFactbook } from './factbook.ts';

const SUMMITS = `Japan = Mount Fuji, Tanzania = Kilimanjaro, the United Kingdom = Ben Nevis
  Greece = Mount Olympus, Argentina = Aconcagua, Turkey = Mount Ararat, Kenya = Mount Kenya
  Australia = Mount Kosciuszko, Russia = Mount Elbrus, France = Mont Blanc, Germany = the Zugspitze
  Ecuador = Chimborazo, Pakistan = K2`;
const HIGH_POINTS = `Denmark, Ireland, Belgium, Singapore, Jamaica, Iceland, Norway, Egypt, Brazil
  Mexico, Canada, Morocco, Poland, Finland, Antarctica, Cuba, Sweden, Hungary, Malta, Indonesia`;

const RIVERS = 'Transportation/Waterways/top ten longest rivers';
const LAKES = 'Transportation/Waterways/top ten largest natural lakes (by surface area)';
const SIZES = 'Geography/Area - comparative/top ten largest';
const LOWEST = 'Geography/Elevation extremes/lowest point';
const SOCIETY = 'People and Society';

// The profile, the field, the words before the figure, its unit, and the question.
const FEATURES = `
  World | ${RIVERS} | Nile | km | How long is the Nile?
  World | ${RIVERS} | Amazon | km | How long is the Amazon?
  World | ${RIVERS} | Yellow | km | How long is China’s Yellow River?
  World | ${RIVERS} | Mississippi | km | How long is the Mississippi–Missouri river system?
  World | ${LAKES} | Caspian | km² | What is the area of the Caspian Sea?
  World | ${LAKES} | Superior | km² | What is the area of Lake Superior?
  World | ${LAKES} | Victoria | km² | What is the area of Lake Victoria?
  World | ${LAKES} | Baikal | km² | What is the area of Lake Baikal?
  World | ${SIZES} islands | Borneo | km² | What is the area of Borneo?
  World | ${SIZES} islands | Great Britain | km² | What is the area of the island of Great Britain?
  World | ${SIZES} landmasses | Africa | km² | What is the area of Africa?
  World | ${SIZES} landmasses | Europe | km² | What is the area of Europe?
  World | ${SIZES} water bodies | Mediterranean | km² | What is the area of the Mediterranean Sea?
  World | ${SIZES} water bodies | Pacific | km² | What is the area of the Pacific Ocean?
  World | ${SIZES} water bodies | Arctic | km² | What is the area of the Arctic Ocean?
  World | Geography/Area/total | | km² | What is the area of the Earth’s whole surface?
  World | Geography/Land boundaries | total | km | How long are all the world’s land borders, end to end?
  Pacific | ${LOWEST} | | m | How deep is the Challenger Deep, the lowest point of any ocean?
  Atlantic | ${LOWEST} | | m | How deep is the Atlantic at its deepest?
  Indian | ${LOWEST} | | m | How deep is the Indian Ocean at its deepest?
  the United States | ${LOWEST} | | m | How far below sea level is the floor of Death Valley?
  Egypt | ${LOWEST} | | m | How far below sea level is Egypt’s lowest point, in the Qattara Depression?
  the Netherlands | ${LOWEST} | | m | How far below sea level is the lowest point of the Netherlands?
  Australia | ${LOWEST} | | m | How far below sea level is Lake Eyre, Australia’s lowest point?
  Lesotho | ${LOWEST} | | m | Lesotho has the highest lowest point of any country. How high is it?
  Switzerland | ${LOWEST} | | m | How high above sea level is the lowest point of Switzerland?`;

// The field of the world's profile, the words before the figure, its unit, the year, the question.
const COUNTS = `
  ${SOCIETY}/Languages | Spanish | % | 2014 | In 2014, what share of the world spoke Spanish as a first language?
  ${SOCIETY}/Languages | English | % | 2014 | In 2014, what share of the world spoke English as a first language?
  ${SOCIETY}/Languages | Mandarin | % | 2014 | In 2014, what share of the world spoke Mandarin as a first language?
  ${SOCIETY}/Languages/note 2 | estimated | languages | 2015 | How many languages were spoken in the world in 2015?
  ${SOCIETY}/Languages/note 2 | boasts | languages | 2015 | How many languages were spoken in Papua New Guinea in 2015?
  ${SOCIETY}/Languages/note 3 | Americas | languages | 2015 | How many languages were spoken in Europe in 2015?
  ${SOCIETY}/Birth rate/note | about | babies | 2015 | How many babies were born in the world each minute in 2015?
  Transportation/Airports/top ten by passengers | London | people | 2013 | How many passengers used London Heathrow in 2013?
  Transportation/Airports/top ten by passengers | Atlanta | people | 2013 | How many passengers used Atlanta, the world’s busiest airport, in 2013?
  Transportation/Railways/total | | km | 2013 | How long were all the world’s railways in 2013, end to end?
  Transportation/Roadways/total | | km | 2013 | How long were all the world’s roads in 2013, end to end?`;

function sliderOf(path: string, unit: string): SliderRule {
  if (path === RIVERS || path === LOWEST) return ratio(10, 0, 15_000);
  return ratio(30, 0, unit === 'km²' ? 1e9 : Infinity);
}

export function earth(): Candidate[] {
  const read = openFactbook();
  const after = (text: string, words: string): number =>
    figureIn(text, new RegExp(`${words}\\D*(\\d[\\d,.]*(?: million)?)`));
  const top = (place: string): string => read(place, 'Geography/Elevation extremes/highest point');
  const height = (place: string): number => figureIn(top(place), /([\d,.]+) m\b/);
  const summit = template(['summit', 'Earth', FACTBOOK], { unit: 'm', slider: fixed(0, 9000) });
  const highPoint = template(['high-point', 'Earth', FACTBOOK], {
    unit: 'm',
    slider: ratio(12, 0, 9000),
  });
  const feature = template(['feature', 'Earth', FACTBOOK], { slider: ratio(60) });
  const count = template(['world-count', 'World', FACTBOOK], {
    slider: ratio(30, 0, 3e8),
    dated: true,
  });

  return [
    ...pairs(SUMMITS).map(([place, name]) => summit(`How high is ${name}?`, height(place))),
    ...pairs(HIGH_POINTS).map(([place]) =>
      highPoint(
        `How high is the highest point of ${place}${place === 'Denmark' ? ', leaving out Greenland and the Faroes' : ''}?`,
        height(place),
        { note: `It is ${/^[^\d(/]+/.exec(top(place))![0].trim()}.` },
      ),
    ),
    ...table(FEATURES).map(([place, path, words, unit, text]) =>
      feature(text, after(read(place, path), words), { unit, slider: sliderOf(path, unit) }),
    ),
    feature(
      'How much of the Earth’s surface is land?',
      after(read('World', 'Geography/Area/note'), 'water'),
      { unit: '%', slider: PERCENT },
    ),
    ...table(COUNTS).map(([path, words, unit, year, text]) =>
      count(text, after(read('World', path), words), {
        unit,
        year: Number(year),
        ...(unit === '%' && { slider: fixed(0, 30) }),
      }),
    ),
  ];
}
