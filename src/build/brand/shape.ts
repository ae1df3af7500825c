import { Ajv, type ErrorObject } from 'ajv';
import type { Feature, Wiki } from '../../core/brand.ts';
import type { GivenColors } from '../../maker/brand/colors.ts';
import type { GivenLanguage } from '../../maker/brand/languages.ts';
import { nearestName } from '../../maker/brand/nearest.ts';
import { InputError } from '../../maker/game-folder.ts';
import type { FontChoice, FontRole } from '../theme/font-sources.ts';
import schema from './brand.schema.json' with { type: 'json' };
import type { Strings } from './copy.ts';

/** `brand.json` once it fits the schema, with the schema's defaults for its plain keys. */
export interface GivenBrand {
  name: string;
  tagline?: string;
  url: string;
  id?: string;
  startDate: string;
  wordLength: number | [shortest: number, longest: number];
  tries: number;
  language: GivenLanguage;
  tileWords?: { set?: string; near?: string; out?: string };
  colors?: GivenColors;
  fonts: Record<FontRole, FontChoice>;
  copy?: Strings;
  samples: boolean;
  games?: string[];
  shareUrl?: string;
  logo?: string;
  sponsor?: { name: string; url?: string; logo?: string; label?: string };
  links?: { label: string; url: string }[];
  origins?: string[];
  features?: Partial<Record<Feature, boolean>>;
  wiki?: Partial<Wiki>;
  familySafe?: boolean;
  offensive?: { block?: string[]; allow?: string[] };
}

interface Part {
  properties?: Record<string, Part>;
}

const KINDS: Record<string, string> = {
  string: 'text in quotes',
  integer: 'a whole number, without quotes',
  boolean: 'true or false, without quotes',
  array: 'a list in [ ]',
  object: 'an object in { }',
};

const pathsIn = ({ properties = {} }: Part): string[] =>
  Object.entries(properties).flatMap(([key, part]) => [
    key,
    ...pathsIn(part).map((path) => `${key}.${path}`),
  ]);

function unknownKey(prefix: string, key: string, parent: Part): string {
  const paths = pathsIn(schema as Part).filter((path) => `.${path}`.endsWith(`.${key}`));
  // Within a link, the sponsor or the wiki, "name" and "url" are not strays from the top.
  const misplaced = /^(links|sponsor|wiki)\./.test(prefix) ? undefined : paths[0];
  const nearest = misplaced ?? prefix + nearestName(key, Object.keys(parent.properties!));
  const nesting = nearest === key && key.includes('.') ? ' Write it as nested objects.' : '';
  return `"${prefix}${key}" is not a known key. The nearest is "${nearest}".${nesting}`;
}

function describe({ instancePath, keyword, params, parentSchema, data }: ErrorObject): string {
  const path = instancePath.slice(1).replaceAll('/', '.');
  const [prefix, rule] = [path && `${path}.`, parentSchema!];
  const wrong = (demand: string): string =>
    `${path || 'the file'} ${demand}, but is ${JSON.stringify(data).slice(0, 60)}.`;
  if (/^m..Items$/.test(keyword) && rule.itemsErrorMessage) return wrong(rule.itemsErrorMessage);
  switch (keyword) {
    case 'additionalProperties':
      return unknownKey(prefix, params.additionalProperty, rule as Part);
    case 'required':
      return `"${prefix}${params.missingProperty}" is missing.`;
    case 'type': {
      const kinds = [rule.type].flat().map((type: string) => KINDS[type]);
      return wrong(`must be ${kinds.join(' or ')}`);
    }
    case 'minimum':
    case 'maximum':
      return wrong(`must be from ${rule.minimum} to ${rule.maximum}`);
    case 'maxLength':
    case 'maxItems':
      return `${path} is too long: the most is ${params.limit} ${Array.isArray(data) ? 'rows' : 'characters'}.`;
    case 'pattern':
      return wrong(rule.patternErrorMessage);
    default:
      return `${path} is empty.`;
  }
}

const ajv = new Ajv({ allErrors: true, verbose: true, strict: false, validateFormats: false });

/** Checks `json` against the schema, naming every fault at once. */
export function checkShape(json: unknown): GivenBrand {
  // Ajv keeps what it has compiled.
  const validate = ajv.compile<Partial<GivenBrand> & { name: string }>(schema);
  if (!validate(json)) throw new InputError(validate.errors!.map(describe).join('\n'));
  const { url, startDate, wordLength, tries, language, samples, fonts } = schema.properties;
  const { display, text } = fonts.properties;
  return {
    url: url.default,
    startDate: startDate.default,
    wordLength: wordLength.default,
    tries: tries.default,
    language: language.default,
    samples: samples.default,
    ...json,
    fonts: { display: display.default, text: text.default, ...json.fonts },
  };
}
