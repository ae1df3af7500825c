import { createRequire } from 'node:module';
import { dataPackage } from '../../data-package.ts';
import { table, template, type Candidate } from '../candidate.ts';
import { ratio } from '../slider.ts';

const SOURCE = 'Unit definitions in js-quantities (MIT)';

// The quantity, the unit to convert it to, that unit as shown, and the question.
const CONVERSIONS = `
  1 furlong | m | m | How long is a furlong, as run in horse racing?
  5 fathom | m | m | “Full fathom five”: how deep is five fathoms?
  1 nmi | m | m | How long is a nautical mile?
  1 mi | in | inches | How many inches are in a mile?
  9 yd | cm | cm | How long is “the whole nine yards”?
  1 acre | m^2 | m² | How many square metres are in an acre?
  100 acre | hectare | hectares | How many hectares would a hundred-acre wood cover?
  1 mi^2 | acre | acres | How many acres are in a square mile?
  1 hectare | ft^2 | square feet | How many square feet are in a hectare?
  1 oilbarrel | l | litres | How many litres are in a barrel of oil?
  1 bushel | l | litres | How many litres are in a US bushel?
  1 beerbarrel-imp | pint-imp | pints | How many pints are in a British barrel of beer?
  1 gallon | teaspoon | teaspoons | How many teaspoons fill a US gallon?
  1 l | tablespoon | tablespoons | How many US tablespoons fill a litre bottle?
  1 m^3 | cup | cups | How many US cups of water fill a cubic metre?
  1 ft^3 | l | litres | How many litres fit in a cubic foot?
  10 gallon | l | litres | How many litres would a ten-gallon hat hold, if it really held ten US gallons?
  1 kg | carat | carats | How many carats would a one-kilogram diamond be?
  1 lb | grain | grains | The grain is an old unit of weight. How many make a pound?
  1 tonne | stone | stone | Britons weigh themselves in stone. How many make a metric tonne?
  1 short-ton | oz | ounces | How many ounces are in a US ton?
  1 hp | W | watts | How many watts make one horsepower?
  1 kWh | kJ | kilojoules | How many kilojoules are in a kilowatt-hour?
  1 atm | psi | psi | What is the air pressure at sea level, in pounds per square inch?
  30 knot | kph | km/h | A ferry makes 30 knots. How fast is that?
  88 mph | m/s | m | How far does a car go in one second at 88 miles an hour?
  1 fortnight | min | minutes | No calculator: how many minutes are in a fortnight?
  365 day | s | seconds | No calculator: how many seconds are in a year of 365 days?
  1000000 s | day | days | No calculator: how many days is a million seconds?
  1000000000 s | year | years | No calculator: how many years is a billion seconds?
  10000 hour | day | days | No calculator: practising round the clock, how many days would 10,000 hours take?
  80 year | week | weeks | No calculator: how many weeks are in 80 years?
  1 century | hour | hours | No calculator: how many hours are in a century?
  1 parsec | light-year | light-years | How many light-years are in a parsec?
  1 m | point | points | Type is sized in points. How many points tall is a one-metre letter?
  1 rotation | arcsecond | arcseconds | How many seconds of arc are in a full circle?
  451 tempF | tempC | °C | What is Fahrenheit 451 in degrees Celsius?`;

type Quantity = (amount: string) => { to(unit: string): { scalar: number } };

export function measures(): Candidate[] {
  const quantity = createRequire(import.meta.url)(
    dataPackage('js-quantities', '1.8.0'),
  ) as Quantity;
  const ask = template(['conversion', 'Measures', SOURCE], { slider: ratio(16) });
  return table(CONVERSIONS).map(([amount, target, unit, text]) =>
    ask(text, quantity(amount).to(target).scalar, { unit }),
  );
}
