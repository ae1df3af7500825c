import { capital, figureIn, grouped, list, pairs, template, type Candidate } from '../candidate.ts';
import { fixed, PERCENT, ratio, whole } from '../slider.ts';
import { FACTBOOK, openFactbook } from './factbook.ts';

const AREAS = `Iceland, Portugal, Egypt, Japan, New Zealand, Jamaica, Switzerland, Mongolia, Cuba
  Madagascar, Singapore, Luxembourg, Vatican City, Malta, Mexico, Kenya, Ireland, Greenland
  Australia, Sri Lanka, Italy, Peru`;
const FITS = `the United Kingdom = Australia, Belgium = Spain, Portugal = Brazil, Japan = Canada
  Switzerland = Germany, Ireland = the United States, Italy = Algeria, Singapore = Malaysia
  New Zealand = Australia, Germany = Kazakhstan, Jamaica = Cuba, Luxembourg = Poland, Malta = Italy
  Iceland = Greenland, Spain = Mexico, Greece = Egypt, Denmark = Sweden, Uruguay = Argentina
  South Korea = Mongolia, the Netherlands = Indonesia, Sri Lanka = Madagascar, Qatar = Saudi Arabia
  Austria = Turkey, the United Kingdom = Antarctica, Costa Rica = Colombia, Vietnam = Brazil`;
const COASTS = `Canada, Greece, Italy, Belgium, Australia, Monaco, Brazil, Slovenia, South Africa
  Jordan`;
const FORESTS = `Finland, Japan, Brazil, Canada, the United Kingdom, Germany, Sweden, Australia
  Spain, Ireland, the United States, South Korea, Costa Rica, Italy, New Zealand, India, Suriname
  Switzerland, Mexico, Slovenia`;
const BORDERS = `Spain = Portugal, Spain = France, Chile = Argentina, Norway = Sweden, Italy = Switzerland
  Mexico = the United States, Canada = the United States, Germany = Poland, Germany = Denmark
  Belgium = the Netherlands, Brazil = Bolivia, Mongolia = China, Kenya = Tanzania, Austria = Germany
  Panama = Colombia, Thailand = Malaysia, South Africa = Lesotho, Italy = San Marino
  Finland = Sweden, Brazil = Peru`;
const NEIGHBOURS = `Brazil, Germany, Austria, Tanzania, Turkey, Hungary, Poland, Mongolia, Nepal, Mexico
  Switzerland, Bolivia, Belgium, Thailand`;
const POPULATIONS = `Iceland, Canada, Australia, Nigeria, Vietnam, Portugal, New Zealand, Mongolia
  Ethiopia, Jamaica, Norway, Bangladesh, Greenland, Argentina, Egypt, the Philippines, Malta, Fiji
  Madagascar, Peru, Switzerland, Nepal, Liechtenstein, Indonesia`;
const DENSITIES =
  'Mongolia, Australia, Bangladesh, the Netherlands, Singapore, Canada, Japan, Sweden, Brazil, Kenya';
const AGES = `Japan, Nigeria, India, Germany, Brazil, the United States, Uganda, China, Mexico, Egypt
  Italy, Ireland, Thailand, the Philippines`;
const URBAN = `India, China, Argentina, Japan, Ethiopia, Australia, Nepal, Brazil, Egypt, Vietnam
  Switzerland, Kenya, Poland, Iceland`;
const CITIES = `Tokyo = Japan, Paris = France, London = the United Kingdom, Lagos = Nigeria
  Sydney = Australia, Cairo = Egypt, Istanbul = Turkey, Lima = Peru, Toronto = Canada, Madrid = Spain
  Dublin = Ireland, Mumbai = India, Nairobi = Kenya, Vienna = Austria, Reykjavik = Iceland
  Buenos Aires = Argentina, Shanghai = China, Auckland = New Zealand, Bangkok = Thailand
  Lisbon = Portugal, Mexico City = Mexico, Chicago = the United States`;
const RAILWAYS = 'India, Japan, Germany, Switzerland, Australia, Italy, the Netherlands';
const VILLAGE = `India, China, the United States, Germany, Pakistan, France, the United Kingdom, Japan
  Brazil, South Africa, Mexico, Italy`;
const OUTNUMBERED = `Japan = Australia, India = Canada, Spain = Ireland, Indonesia = the Netherlands
  Brazil = Uruguay, Germany = Denmark, Mexico = Costa Rica, China = New Zealand, Sweden = Iceland
  Turkey = Greece, the United States = Sweden, Vietnam = Mongolia`;

const URBAN_SHARE = 'People and Society/Urbanization/urban population';
const ABBREVIATED: Record<string, string> = { 'the United States': 'US' };

export function countries(): Candidate[] {
  const read = openFactbook();
  const figure = (place: string, path: string): number => figureIn(read(place, path));
  const area = (place: string): number => figure(place, 'Geography/Area/total');
  const people = (place: string): number => figure(place, 'People and Society/Population');
  const borders = (place: string): string =>
    read(place, 'Geography/Land boundaries/border countries');

  /** One question a place. A dated figure has its year in brackets, somewhere in `datedAt`. */
  const each = (
    [id, subject, places]: [string, string, string],
    [path, datedAt]: [string, string?],
    shared: Parameters<typeof template>[1],
    wording: (place: string, year?: number) => string,
    note: (place: string) => string | undefined = () => shared.note,
  ): Candidate[] => {
    const ask = template([id, subject, FACTBOOK], { ...shared, ...(datedAt && { dated: true }) });
    return list(places).map((place) => {
      const year = datedAt ? figureIn(read(place, datedAt), /\((?:July )?(\d{4})/) : shared.year;
      return ask(wording(place, year), figure(place, path), { year, note: note(place) });
    });
  };
  const fits = template(['fits', 'Countries', FACTBOOK], { unit: 'times', slider: ratio(30, 1) });
  const border = template(['border', 'Countries', FACTBOOK], {
    unit: 'km',
    slider: ratio(24, 0, 15_000),
  });
  const neighbours = template(['neighbours', 'Countries', FACTBOOK], {
    unit: 'countries',
    slider: whole(fixed(0, 12)),
    year: 2015,
  });
  const density = template(['crowding', 'Population', FACTBOOK], {
    unit: 'people',
    slider: ratio(100, 0.1, 30_000),
    year: 2015,
  });
  const village = template(['village', 'World', FACTBOOK], {
    unit: 'people',
    slider: ratio(20, 1, 500),
    year: 2015,
  });
  const outnumbered = template(['outnumbered', 'World', FACTBOOK], {
    unit: 'people',
    slider: ratio(24, 1),
    year: 2015,
  });
  const metro = template(['metro', 'Cities', FACTBOOK], {
    unit: 'people',
    slider: ratio(16, 0, 6e7),
    dated: true,
  });

  return [
    ...each(
      ['area', 'Countries', AREAS],
      ['Geography/Area/total'],
      { unit: 'km²', slider: ratio(50, 0, 2e7) },
      (place) => `What is the area of ${place}?`,
      (place) =>
        `In US terms, that is ${read(place, 'Geography/Area - comparative').split(';')[0]}.`,
    ),
    ...pairs(FITS).map(([small, big]) =>
      fits(`By area, how many times would ${small} fit into ${big}?`, area(big) / area(small), {
        note: `${capital(small)} covers ${grouped(area(small))} km², and ${big} ${grouped(area(big))} km².`,
      }),
    ),
    ...each(
      ['coast', 'Earth', COASTS],
      ['Geography/Coastline'],
      {
        unit: 'km',
        slider: ratio(60, 0, 500_000),
        note: 'A coast grows the more finely it is measured, so other sources differ.',
      },
      (place) =>
        `By the World Factbook’s measure, how long is the coastline of ${place}, with any islands?`,
    ),
    ...each(
      ['forest', 'Earth', FORESTS],
      ['Geography/Land use/forest', 'Geography/Land use/other'],
      { unit: '%', slider: PERCENT },
      (place, year) => `How much of the land in ${place} was forest in ${year}?`,
    ),
    ...pairs(BORDERS).map(([one, other]) => {
      const listed = ABBREVIATED[other] ?? other.replace(/^the /, '');
      const length = figureIn(borders(one), new RegExp(`${listed} ([\\d,.]+) km`));
      return border(`How long is the whole land border between ${one} and ${other}?`, length);
    }),
    ...list(NEIGHBOURS).map((place) =>
      neighbours(
        `How many countries share a land border with ${place}?`,
        borders(place).match(/ km/g)!.length,
        { note: `${borders(place).replace(/ [\d,.]+ km/g, '')}.` },
      ),
    ),
    ...each(
      ['population', 'Population', POPULATIONS],
      ['People and Society/Population'],
      { unit: 'people', slider: ratio(30, 0, 1e9), year: 2015 },
      (place, year) => `How many people lived in ${place} in ${year}?`,
    ),
    ...list(DENSITIES).map((place) =>
      density(
        `In 2015, how many people did ${place} have for each square kilometre of land?`,
        people(place) / figure(place, 'Geography/Area/land'),
      ),
    ),
    ...each(
      ['median-age', 'Population', AGES],
      ['People and Society/Median age/total', 'People and Society/Median age/female'],
      { unit: 'years', slider: fixed(10, 55) },
      (place, year) => `In ${year}, half of the people in ${place} were younger than what age?`,
      () => `For the whole world it was ${figure('World', 'People and Society/Median age/total')}.`,
    ),
    ...each(
      ['urban', 'Population', URBAN],
      [URBAN_SHARE, URBAN_SHARE],
      { unit: '%', slider: PERCENT },
      (place, year) => `What share of the people in ${place} lived in towns and cities in ${year}?`,
      () => `For the whole world it was ${figure('World', URBAN_SHARE)}%.`,
    ),
    ...pairs(CITIES).map(([city, place]) => {
      const text = read(place, 'People and Society/Major urban areas - population');
      const year = figureIn(text, /\((\d{4})\)/);
      const count = figureIn(text, new RegExp(`${city}[^\\d;]*([\\d,.]+(?: million)?)`, 'i'));
      return metro(`How many people lived in the urban area of ${city} in ${year}?`, count, {
        year,
      });
    }),
    ...each(
      ['railways', 'Travel', RAILWAYS],
      ['Transportation/Railways/total'],
      { unit: 'km', slider: ratio(30, 0, 200_000), year: 2015 },
      (place) => `As listed in 2015, how long were all the railway lines of ${place}, end to end?`,
    ),
    ...list(VILLAGE).map((place) =>
      village(
        `Shrink the world of 2015 to a village of 1,000 people. How many of them live in ${place}?`,
        Math.round((1000 * people(place)) / people('World')),
      ),
    ),
    ...pairs(OUTNUMBERED).map(([many, few]) =>
      outnumbered(
        `In 2015, how many people lived in ${many} for each one in ${few}?`,
        people(many) / people(few),
        {
          note: `${capital(many)} had ${grouped(people(many))}, and ${few} ${grouped(people(few))}.`,
        },
      ),
    ),
  ];
}
