import fc from 'fast-check';

const oddities = fc.oneof(
  fc.constantFrom(undefined, null, '', 0, -1, 1e9, 1e308, [], {}, 'won', 'daily', '__proto__'),
  fc.jsonValue({ maxDepth: 2 }),
);

const pathsIn = (value, path = []) => [
  path,
  ...(value && typeof value === 'object'
    ? Object.entries(value).flatMap(([key, inner]) => pathsIn(inner, [...path, key]))
    : []),
];

function replaceAt(value, [key, ...rest], replacement) {
  if (key === undefined) return replacement;
  if (!value || typeof value !== 'object') return value;
  const copy = Array.isArray(value) ? [...value] : { ...value };
  return Object.assign(copy, { [key]: replaceAt(value[key], rest, replacement) });
}

/** `sound` with a few parts replaced. Wholly random values seldom get past a reader's first check. */
export const mutationsOf = (sound) =>
  fc
    .array(fc.tuple(fc.constantFrom(...pathsIn(sound)), oddities), { minLength: 1, maxLength: 3 })
    .map((edits) => edits.reduce((value, [path, odd]) => replaceAt(value, path, odd), sound));

/** `text` with a stretch cut out and something else put in its place. */
export const damaged = (text, insert = fc.string({ unit: 'binary', maxLength: 4 })) =>
  fc
    .tuple(fc.nat(text.length), fc.oneof(fc.nat(3), fc.nat(text.length)), insert)
    .map(([at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut));
