import { capital, figureIn, grouped, list, pairs, template, type Candidate } from '../candidate.ts';
import { fixed, PERCENT, ratio, stretch, whole } from '../slider.ts';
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
const COASTS = `Canada, Greece, Italy, Belgium, Australia, Japan, Chile, Monaco, Germany, Iceland
  Brazil, the Philippines, Portugal, Slovenia, South Africa, Jordan, New Zealand, Mexico`;
const FORESTS = `Finland, Japan, Brazil, Canada, the United Kingdom, Germany, Sweden, Australia
  Spain, Ireland, the United States, South Korea, Costa Rica, Italy, New Zealand, India, Suriname
  Switzerland, Mexico, Slovenia`;
const BORDERS = `Spain = Portugal, Spain = France, Chile = Argentina, Norway = Sweden, Italy = Switzerland
  Mexico = the United States, Canada = the United States, Germany = Poland, Germany = Denmark
  Belgium = the Netherlands, Brazil = Bolivia, Mongolia = China, Kenya = Tanzania, Austria = Germany
  Panama = Colombia, Thailand = Malaysia, South Africa = Lesotho, Italy = San Marino
  Finland = Sweden, Brazil = Peru`;
const NEIGHBOURS = 'Brazil, Germany, Austria, Tanzania, Turkey, Hungary, Zambia, Poland';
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
const RAILWAYS = `India, Japan, Germany, Switzerland, the United States, Canada, Ireland, Australia
  Italy, Argentina, Egypt, New Zealand, the Netherlands, South Africa, Cuba, Sweden`;
const AIRFIELDS = `the United States, Brazil, Iceland, Japan, the United Kingdom, Papua New Guinea
  Mexico, the Bahamas, India, Switzerland`;
const ROADS = 'the United States, Iceland, Japan, Singapore, Australia, Ireland, Malta, Canada';
const HYDRO = 'Norway, Brazil, Canada, Switzerland, New Zealand, Iceland, China, Sweden';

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
  ): Candidate[] => {
    const ask = template([id, subject, FACTBOOK], { ...shared, ...(datedAt && { dated: true }) });
    return list(places).map((place) => {
      const year = datedAt ? figureIn(read(place, datedAt), /\((?:July )?(\d{4})/) : shared.year;
      return ask(wording(place, year), figure(place, path), { year });
    });
  };
  const own = (path: string): [string, string] => [path, path];
  const fits = template(['fits', 'Countries', FACTBOOK], { unit: 'times', slider: ratio(40, 1) });
  const border = template(['border', 'Countries', FACTBOOK], { unit: 'km', slider: ratio(40) });
  const neighbours = template(['neighbours', 'Countries', FACTBOOK], {
    unit: 'countries',
    slider: whole(stretch([10], 1)),
    year: 2015,
  });
  const density = template(['crowding', 'Population', FACTBOOK], {
    unit: 'people',
    slider: ratio(200),
    year: 2015,
  });
  const metro = template(['metro', 'Cities', FACTBOOK], {
    unit: 'people',
    slider: ratio(30, 0, 1e8),
    dated: true,
  });

  return [
    ...each(
      ['area', 'Countries', AREAS],
      ['Geography/Area/total'],
      { unit: 'km²', slider: ratio(200) },
      (place) => `What is the area of ${place}?`,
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
        slider: ratio(100),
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
      ),
    ),
    ...each(
      ['population', 'Population', POPULATIONS],
      ['People and Society/Population'],
      { unit: 'people', slider: ratio(60), year: 2015 },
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
    ),
    ...each(
      ['urban', 'Population', URBAN],
      own('People and Society/Urbanization/urban population'),
      { unit: '%', slider: PERCENT },
      (place, year) => `What share of the people in ${place} lived in towns and cities in ${year}?`,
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
      { unit: 'km', slider: ratio(60), year: 2015 },
      (place) => `As listed in 2015, how long were all the railway lines of ${place}, end to end?`,
    ),
    ...each(
      ['airfields', 'Travel', AIRFIELDS],
      own('Transportation/Airports'),
      { unit: 'airfields', slider: ratio(100, 5) },
      (place, year) =>
        `Counting unpaved strips too, how many airports and airfields did ${place} have in ${year}?`,
    ),
    ...each(
      ['roads', 'Travel', ROADS],
      ['Transportation/Roadways/total'],
      { unit: 'km', slider: ratio(100), year: 2015 },
      (place) => `As listed in 2015, how long were all the roads of ${place}, end to end?`,
    ),
    ...each(
      ['hydro', 'Countries', HYDRO],
      own('Energy/Electricity - from hydroelectric plants'),
      { unit: '%', slider: PERCENT },
      (place, year) =>
        `In ${year}, how much of the power-station capacity of ${place} was hydroelectric?`,
    ),
  ];
}
