import { dataPackage } from '../../data-package.ts';
import { found, list, readJson, template, type Candidate } from '../candidate.ts';
import { fixed, ratio, stretch, whole, years } from '../slider.ts';

const SOURCE = 'The periodic-table data set (ISC)';
const KELVIN = 273.15;

const MELTING = `gold, silver, copper, iron, lead, tin, aluminium, zinc, tungsten, titanium, platinum
  nickel, sodium, sulphur, silicon, magnesium, uranium, lithium, calcium`;
const COLD_BOILING = 'nitrogen, oxygen, hydrogen, chlorine, argon, xenon';
const DENSITY = `gold, silver, copper, iron, lead, aluminium, mercury, titanium, platinum, lithium
  magnesium, uranium, tin, silicon, sodium, tungsten`;
const GASES = 'helium, oxygen, hydrogen, xenon';
const CUBES = 'gold, iron, aluminium, lead, lithium';
const PROTONS = 'gold, silver, copper, iron, lead, uranium, iodine, calcium';
const DISCOVERY = `hydrogen, oxygen, helium, neon, radium, uranium, sodium, phosphorus, iodine
  titanium, lithium, nickel, chlorine, plutonium`;
const SPELLING: Record<string, string> = { aluminium: 'aluminum', sulphur: 'sulfur' };

type Property = 'atomicNumber' | 'meltingPoint' | 'boilingPoint' | 'density' | 'yearDiscovered';

export function elements(): Candidate[] {
  const all = readJson<({ name: string } & Record<Property, number>)[]>(
    dataPackage('periodic-table', '0.0.8'),
    'data.json',
  );
  const read = (name: string, property: Property): number =>
    found(
      all.find((row) => row.name.toLowerCase() === (SPELLING[name] ?? name)),
      name,
    )[property];
  const of = (id: string): [string, string, string] => [id, 'Science', SOURCE];
  const melting = template(of('melting'), { unit: '°C', slider: ratio(16, 10, 5000) });
  const boiling = template(of('boiling'), { unit: '°C', slider: whole(fixed(-270, 0)) });
  const density = template(of('density'), { unit: 'kg', slider: fixed(0, 22) });
  const cube = template(of('cube'), { unit: 'cm', slider: ratio(8) });
  const protons = template(of('protons'), { unit: 'protons', slider: whole(stretch([], 0, 120)) });
  const discovery = template(of('discovery'), { unit: 'year', slider: years(1800) });

  return [
    ...list(MELTING).map((name) =>
      melting(
        `At what temperature does ${name} melt?`,
        Math.round(read(name, 'meltingPoint') - KELVIN),
      ),
    ),
    ...list(COLD_BOILING).map((name) =>
      boiling(`At what temperature does liquid ${name} boil?`, read(name, 'boilingPoint') - KELVIN),
    ),
    boiling('At what temperature does mercury freeze?', read('mercury', 'meltingPoint') - KELVIN),
    ...list(DENSITY).map((name) =>
      density(
        `A litre of water weighs 1 kg. What does a litre of ${name} weigh?`,
        read(name, 'density'),
      ),
    ),
    ...list(CUBES).map((name) =>
      cube(
        `A solid cube of ${name} weighs one tonne. How long is each side?`,
        Math.cbrt(1e6 / read(name, 'density')),
        { note: 'A tonne of water makes a cube of 100 cm.' },
      ),
    ),
    ...list(GASES).map((name) =>
      density(
        `What does a cubic metre of ${name} weigh, at 0 °C and sea-level pressure?`,
        read(name, 'density') * 1e6,
        { unit: 'g', slider: ratio(40) },
      ),
    ),
    ...list(PROTONS).map((name) =>
      protons(
        `An atom of carbon has ${read('carbon', 'atomicNumber')} protons. How many does an atom of ${name} have?`,
        read(name, 'atomicNumber'),
      ),
    ),
    ...list(DISCOVERY).map((name) =>
      discovery(`In what year was the element ${name} discovered?`, read(name, 'yearDiscovered')),
    ),
  ];
}
