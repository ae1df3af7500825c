import { tidy } from '../../../src/games/margin/rules/scale.ts';
import { list, mean, pairs, template, type Candidate } from '../candidate.ts';
import { ratio, stretch, whole } from '../slider.ts';
import { astronomy, ASTRONOMY } from './astronomy.ts';

const YEAR_DAYS = 365.25;
const DAY_SECONDS = 86_400;

const named = (body: string): string => (/Sun|Moon|Earth/.test(body) ? `the ${body}` : body);

/** An orbit's mean distance as astronomers give it: its harmonic mean over whole turns. */
const averaged = (days: number, measure: (day: number) => number): number =>
  1 / mean(Array.from({ length: 5000 }, (_, step) => 1 / measure((days * (step - 2500)) / 5000)));

function orbits(): Candidate[] {
  const sky = astronomy();
  const period = (body: string): number => sky.PlanetOrbitalPeriod(body);
  const au = (body: string): number =>
    averaged(period(body), (day) => sky.HelioDistance(body, day));
  const km = (body: string): number => tidy(au(body) * sky.KM_PER_AU, 4);
  const lightMinutes = (distance: number): number => (distance / sky.C_AUDAY) * 1440;
  const moonAu = averaged(YEAR_DAYS * 19, (day) => sky.GeoMoon(day).Length());
  const moonKm = tidy(moonAu * sky.KM_PER_AU, 4);
  const ask = template(['orbit', 'Space', ASTRONOMY], { slider: ratio(30) });

  return [
    ...list('Mercury, Venus, Mars').map((body) =>
      ask(`How many Earth days does ${body} take to circle the Sun?`, period(body), {
        unit: 'days',
        slider: ratio(20),
      }),
    ),
    ...list('Jupiter, Saturn, Uranus, Neptune, Pluto').map((body) =>
      ask(`How many Earth years does ${body} take to circle the Sun?`, period(body) / YEAR_DAYS, {
        unit: 'years',
      }),
    ),
    ...list('Mercury, Earth, Mars, Jupiter, Saturn, Neptune').map((body) =>
      ask(
        `On average, how many minutes does sunlight take to reach ${named(body)}?`,
        lightMinutes(au(body)),
        { unit: 'minutes' },
      ),
    ),
    ...list('Venus, Earth, Uranus, Pluto').map((body) =>
      ask(`On average, how far is ${named(body)} from the Sun?`, km(body), { unit: 'km' }),
    ),
    ...list('Mercury, Earth, Jupiter').map((body) =>
      ask(
        `How far does ${named(body)} travel around the Sun in one second?`,
        (2 * Math.PI * km(body)) / period(body) / DAY_SECONDS,
        { unit: 'km', slider: ratio(60), note: 'Taking its orbit as a circle.' },
      ),
    ),
    ...list('Mercury, Venus, Mars, Jupiter').map((body) =>
      ask(
        `You are 40 years old on Earth. How old are you in the years of ${body}?`,
        (40 * period('Earth')) / period(body),
        { unit: 'years' },
      ),
    ),
    ...list('Mars, Saturn, Neptune').map((body) =>
      ask(
        `In a model with the Earth 10 metres from the Sun, how far from the Sun is ${body}?`,
        (10 * au(body)) / au('Earth'),
        { unit: 'm', slider: ratio(8, 10) },
      ),
    ),
    ask('How far does light travel in one second?', (sky.C_AUDAY * sky.KM_PER_AU) / DAY_SECONDS, {
      unit: 'km',
    }),
    ask('On average, how far away is the Moon?', moonKm, { unit: 'km' }),
    ask('How many seconds does a radio call take to reach the Moon?', lightMinutes(moonAu) * 60, {
      unit: 'seconds',
    }),
    ask('At a steady 100 km/h, how many days would it take to drive to the Moon?', moonKm / 2400, {
      unit: 'days',
    }),
    ask(
      'Walking at 5 km/h without a rest, how many years would it take to reach the Moon?',
      moonKm / 120 / YEAR_DAYS,
      { unit: 'years' },
    ),
    ask(
      'At an airliner’s 900 km/h, how many years would it take to fly to the Sun?',
      km('Earth') / 21_600 / YEAR_DAYS,
      { unit: 'years' },
    ),
    ask('How many times farther away is the Sun than the Moon?', au('Earth') / moonAu, {
      unit: 'times',
    }),
    ask('On average, how wide is Jupiter?', 2 * sky.JUPITER_MEAN_RADIUS_KM, { unit: 'km' }),
    ask(
      'How many days pass between one close approach of Mars to the Earth and the next, on average?',
      1 / (1 / period('Earth') - 1 / period('Mars')),
      { unit: 'days', slider: ratio(20) },
    ),
  ];
}

function bodies(): Candidate[] {
  const sky = astronomy();
  const spinDays = (body: string): number =>
    36_000 / Math.abs(sky.RotationAxis(body, 100).spin - sky.RotationAxis(body, 0).spin);
  const mass = template(['mass', 'Space', ASTRONOMY], { unit: 'times', slider: ratio(60, 1) });
  const spin = template(['spin', 'Space', ASTRONOMY], { slider: ratio(60) });
  const heavier = `Sun = Earth, Jupiter = Earth, Saturn = Earth, Neptune = Earth, Earth = Moon
    Earth = Mars, Earth = Mercury, Sun = Jupiter, Jupiter = Saturn`;

  return [
    ...pairs(heavier).map(([big, small]) =>
      mass(
        `How many times more massive is ${named(big)} than ${named(small)}?`,
        sky.MassProduct(big) / sky.MassProduct(small),
      ),
    ),
    ...list('Mars, Jupiter, Saturn, Uranus').map((body) =>
      spin(`How many hours does ${body} take to spin once?`, spinDays(body) * 24, {
        unit: 'hours',
      }),
    ),
    ...list('Mercury, Venus, Moon, Pluto').map((body) =>
      spin(
        `How many Earth days does ${named(body)} take to spin once on its axis?`,
        spinDays(body),
        { unit: 'days' },
      ),
    ),
  ];
}

function events(): Candidate[] {
  const sky = astronomy();
  const thisCentury = <T extends { peak: { ut: number; date: Date } }>(
    next: (from: Date | number) => T,
  ): T[] => {
    const all: T[] = [];
    let event = next(new Date('2001-01-01'));
    for (; event.peak.date.getUTCFullYear() <= 2100; event = next(event.peak.ut + 10))
      all.push(event);
    return all;
  };
  const totals = (eclipses: { kind: string }[]): number =>
    eclipses.filter(({ kind }) => kind === 'total').length;
  const solar = thisCentury((from) => sky.SearchGlobalSolarEclipse(from));
  const lunar = thisCentury((from) => sky.SearchLunarEclipse(from));
  const moons = thisCentury((from) => ({ peak: sky.SearchMoonPhase(180, from, 40) }));
  const transit = sky.SearchTransit('Venus', new Date('2013-01-01')).peak.date.getUTCFullYear();
  const ask = template(['sky-event', 'Space', ASTRONOMY], { slider: whole(stretch([200, 300])) });

  return [
    ask('How many solar eclipses, of any kind, fall in the 21st century?', solar.length, {
      unit: 'eclipses',
    }),
    ask('How many total eclipses of the Moon fall in the 21st century?', totals(lunar), {
      unit: 'eclipses',
    }),
    ask('No calculator: how many full moons fall in the 21st century?', moons.length, {
      unit: 'full moons',
      slider: whole(stretch([1000, 2000])),
    }),
    ask('Venus crossed the face of the Sun in 2012. In what year will it next do so?', transit, {
      unit: 'year',
      slider: whole(stretch([200], 2030)),
    }),
  ];
}

export const space = (): Candidate[] => [...orbits(), ...bodies(), ...events()];
