import { dataPackage } from '../../data-package.ts';
import {
  found,
  mean,
  pairs,
  readCsv,
  readJson,
  table,
  template,
  type Candidate,
} from '../candidate.ts';
import { fixed, ratio } from '../slider.ts';

const MAMMALS = 'Savage and West (2007), the msleep table in plotnine (MIT)';
const PENGUINS = 'Palmer Station Antarctica LTER (CC0)';

const SLEEPERS = `Cheetah = a cheetah, Cow = a cow, Dog = a dog, Goat = a goat, Horse = a horse
  Guinea pig = a guinea pig, Chinchilla = a chinchilla, Asian elephant = an Asian elephant
  Donkey = a donkey, European hedgehog = a hedgehog, Domestic cat = a pet cat, Giraffe = a giraffe
  Gray seal = a grey seal, Golden hamster = a hamster, House mouse = a house mouse, Pig = a pig
  Little brown bat = a little brown bat, Rabbit = a rabbit, Sheep = a sheep, Tiger = a tiger
  Chimpanzee = a chimpanzee, Lion = a lion, Baboon = a baboon, Red fox = a red fox
  Three-toed sloth = a three-toed sloth, North American Opossum = an opossum, Roe deer = a roe deer
  Eastern american chipmunk = a chipmunk, Giant armadillo = a giant armadillo, Jaguar = a jaguar`;
const BRAINS = `Cow = a cow, Horse = a horse, Domestic cat = a pet cat, Human = an adult human
  African elephant = an African elephant, Chimpanzee = a chimpanzee, Rabbit = a rabbit, Pig = a pig
  Sheep = a sheep, House mouse = a house mouse, Golden hamster = a hamster, Red fox = a red fox
  European hedgehog = a hedgehog, Gray seal = a grey seal`;
const BODIES = `Cheetah = a cheetah, Giraffe = a giraffe, Tiger = a tiger, Arctic fox = an Arctic fox
  Three-toed sloth = a three-toed sloth, House mouse = a house mouse, Golden hamster = a hamster
  European hedgehog = a hedgehog, Little brown bat = a little brown bat, Donkey = a donkey
  Bottle-nosed dolphin = a bottlenose dolphin, Chimpanzee = a chimpanzee, Brazilian tapir = a Brazilian tapir
  Guinea pig = a guinea pig, Eastern american chipmunk = a chipmunk`;
const BIRDS = `
  Gentoo | Body Mass (g) | What does an adult gentoo penguin weigh, on average? | kg
  Adelie | Body Mass (g) | What does an adult Adélie penguin weigh, on average? | kg
  Gentoo | Flipper Length (mm) | How long is a gentoo penguin’s flipper, on average? | cm
  Chinstrap | Beak Length (mm) | How long is a chinstrap penguin’s beak, on average? | cm`;

type Mammal = { name: string } & Record<'sleep_total' | 'brainwt' | 'bodywt', number>;

export function animals(): Candidate[] {
  const mammals = readCsv<Mammal>(import.meta.dirname, '../data/msleep.csv');
  const mammal = (name: string): Mammal =>
    found(
      mammals.find((row) => row.name === name),
      name,
    );
  const penguins = readJson<Record<string, string | number | null>[]>(
    dataPackage('vega-datasets', '3.3.1'),
    'data/penguins.json',
  );
  const sleep = template(['sleep', 'Animals', MAMMALS], {
    unit: 'hours',
    slider: fixed(0, 24),
    note: `The same table gives people ${mammal('Human').sleep_total} hours.`,
  });
  const brain = template(['brain', 'Animals', MAMMALS], { unit: 'g', slider: ratio(30) });
  const body = template(['body', 'Animals', MAMMALS], { slider: ratio(16) });
  const penguin = template(['penguin', 'Animals', PENGUINS], { slider: ratio(8) });

  return [
    ...pairs(SLEEPERS).map(([key, name]) =>
      sleep(`In sleep studies, how many hours a day does ${name} sleep?`, mammal(key).sleep_total),
    ),
    ...pairs(BRAINS).map(([key, name]) => {
      const { brainwt, bodywt } = mammal(key);
      const note = `That is ${((100 * brainwt) / bodywt).toPrecision(2)}% of its body.`;
      return brain(`What does the brain of ${name} typically weigh?`, brainwt * 1000, { note });
    }),
    ...pairs(BODIES).map(([key, name]) => {
      const kilos = mammal(key).bodywt;
      const [answer, unit] = kilos < 1 ? [kilos * 1000, 'g'] : [kilos, 'kg'];
      const note = 'A reference figure for an adult; individuals vary.';
      return body(`What does ${name} typically weigh?`, answer, { unit, note });
    }),
    ...table(BIRDS).map(([species, column, text, unit]) => {
      const birds = penguins.filter((bird) => bird.Species === species && bird[column]);
      const average = mean(birds.map((bird) => Number(bird[column])));
      const note = `The mean of ${birds.length} birds measured in Antarctica.`;
      return penguin(text, average / (unit === 'kg' ? 1000 : 10), { unit, note });
    }),
  ];
}
