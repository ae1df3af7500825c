import { formatNumber } from '../../ui/format.ts';
import { fill } from '../../ui/text.ts';
import { FILE_LIMIT_MB } from './backup-file.ts';
import copy from './copy/history.json';
import type { Fault } from './rules/history.ts';

const CAUSES = {
  file: {
    empty: copy.fileEmpty,
    tooLarge: copy.fileTooLarge,
    cutOff: copy.fileCutOff,
    damaged: copy.fileDamaged,
    foreign: copy.fileForeign,
  },
  link: {
    empty: copy.linkCutOff,
    tooLarge: copy.linkTooLarge,
    cutOff: copy.linkCutOff,
    damaged: copy.linkDamaged,
    foreign: copy.linkForeign,
  },
};

export function refusalText(refusal: Fault, source: keyof typeof CAUSES): string {
  const list = 'list' in refusal ? refusal.list : undefined;
  const cause = list?.damaged ?? { ...copy, ...CAUSES[source] }[refusal.fault];
  const values = {
    list: list?.label ?? '',
    limit: FILE_LIMIT_MB,
    other: 'name' in refusal ? refusal.name : '',
    n: 'place' in refusal ? formatNumber(refusal.place) : '',
  };
  return `${fill(cause, values)} ${copy.unchanged}`;
}
