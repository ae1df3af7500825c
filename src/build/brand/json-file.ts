import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import {
  getNodeValue,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import { InputError } from '../../maker/game-folder.ts';
import { decodeText } from '../../maker/word-file/text.ts';

const LARGEST = 1_000_000;

const SYNTAX_FAULTS: Record<string, string> = {
  CommaExpected: 'a comma is missing before this point',
  ColonExpected: 'a colon is missing after a key',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'there is more text after the last }',
  UnexpectedEndOfString: 'a closing " is missing',
  InvalidSymbol: 'keys and text need straight double quotes (") around them',
  InvalidEscapeCharacter: 'a backslash must be doubled; in a path, use /',
  PropertyNameExpected: 'a key in double quotes is missing',
  ValueExpected: 'a value is missing',
};

/** The second of two equal keys in one object, which would silently undo the first. */
function repeatedKey({ type, children = [] }: Node): Node | undefined {
  const keys = type === 'object' ? children.map((property) => property.children![0]!) : [];
  const seen = new Set<string>();
  const repeated = keys.find(({ value }) => seen.size === seen.add(value).size);
  return repeated ?? children.map(repeatedKey).find(Boolean);
}

/** Reads JSON as people save it: in any common encoding, with comments or a trailing comma. */
export function readJsonFile(path: string, languageCode = 'en'): unknown {
  const [name, bytes] = [basename(path), readFileSync(path)];
  if (bytes.length > LARGEST) throw new InputError(`${name} is over 1 MB, too large for settings.`);
  const text = decodeText(bytes, languageCode);
  if (text.trim() === '') throw new InputError(`${name} is empty.`);
  const fault = (offset: number, message: string): InputError =>
    new InputError(`${name}, line ${text.slice(0, offset).split('\n').length}: ${message}.`);

  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  for (const { offset, error } of errors) {
    throw fault(offset, SYNTAX_FAULTS[printParseErrorCode(error)] ?? 'this is not valid JSON');
  }
  if (!tree) throw new InputError(`${name} is empty.`);
  const repeated = repeatedKey(tree);
  if (repeated) throw fault(repeated.offset, `"${repeated.value}" is given twice. Keep one`);
  return structuredClone(getNodeValue(tree));
}
