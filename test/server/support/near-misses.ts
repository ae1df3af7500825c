import fc from 'fast-check';

const TEXTS = [
  ...[
    '',
    ' ',
    '\0',
    'a\0b',
    '\ud800',
    '__proto__',
    'constructor',
    "'; drop table player; --",
    '😀',
  ],
  ...['a@example.com', 'a@b', 'a\r\nBcc: b@example.com', '2026-12-25', '2026-02-30', '0000-00-00'],
  ...['Europe/London', 'crane', 'log/word/daily/2026-12-25', 'setting/name', 'x'.repeat(5000)],
];
const NUMBERS = [0, 1, -1, 0.5, 2 ** 31, 2 ** 53, 1e308, -1e308];

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(...TEXTS, ...NUMBERS, null, [], {}),
);

function fitting(schema, known) {
  const { type, properties = {}, required = [], anyOf = schema.oneOf, items } = schema;
  if ('const' in schema) return fc.constant(schema.const);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (anyOf) return fc.oneof(...anyOf.map((each) => nearMisses(each, known)));
  if (type === 'array') return fc.array(nearMisses(items ?? {}, known), { maxLength: 3 });
  if (type === 'boolean') return fc.boolean();
  if (type === 'number' || type === 'integer')
    return fc.oneof(fc.nat(9), fc.constantFrom(...NUMBERS));
  if (type === 'string')
    return fc.oneof(fc.constantFrom('', ...TEXTS), fc.string({ unit: 'binary' }), fc.constant(''));
  if (type !== 'object') return junk;
  const fields = Object.entries(properties).map(([name, each]) => [
    name,
    name in known ? fc.constant(known[name]) : nearMisses(each, known),
  ]);
  return fc.record(Object.fromEntries(fields), { requiredKeys: required, noNullPrototype: true });
}

/** Values that mostly have a JSON Schema's shape, so that many get past it, with hostile contents. */
export const nearMisses = (schema, known = {}) =>
  fc.oneof({ weight: 7, arbitrary: fitting(schema, known) }, junk);
