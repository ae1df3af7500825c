import { brand } from 'virtual:brand';
import { examples, settled } from 'virtual:examples';
import { href } from '../../../core/address.ts';
import { foldWord } from '../../../core/language.ts';
import type { Mark } from '../../../core/score.ts';
import { linkButton } from '../../../ui/button.ts';
import { today } from '../../../ui/clock.ts';
import { h } from '../../../ui/dom.ts';
import '../../../ui/page.css';
import type { ScreenContext } from '../../../ui/screen.ts';
import { revealOnScroll } from '../../../ui/scroll-reveal.ts';
import { fill, upper } from '../../../ui/text.ts';
import copy from '../copy/help.json';
import playCopy from '../copy/play.json';
import { loadSchedule } from '../list-files.ts';
import { spentAnswers } from '../rules/examples.ts';
import { coverPicture } from '../view/pictures.ts';
import './help.css';

const MARKS: Mark[] = ['set', 'near', 'out'];

async function exampleWords(): Promise<string[]> {
  const schedule = !settled && (await loadSchedule().catch(() => undefined));
  const spent = schedule ? spentAnswers(schedule, today()).slice(0, MARKS.length) : [];
  return [...new Set(spent.map((word) => foldWord(word, brand.language))), ...examples];
}

function example(word: string, mark: Mark, at: number): HTMLElement {
  const tiles = [...word].map((letter, index) =>
    h('b', { class: 'stone', 'data-state': index === at ? mark : 'typed' }, letter),
  );
  return h(
    'li',
    {},
    h('div', { class: 'example', role: 'img', 'aria-label': upper(word), translate: 'no' }, tiles),
    h('p', {}, h('b', {}, `${playCopy[mark]}. `), fill(copy[mark], { letter: upper(word[at]!) })),
  );
}

const section = (title: string, ...lines: string[]): HTMLElement =>
  revealOnScroll(
    h(
      'section',
      {},
      h('h2', {}, title),
      lines.map((line) => h('p', {}, line)),
    ),
  );

export default async function helpScreen({
  root,
  setHeading,
  cameFrom = href(),
}: ScreenContext): Promise<void> {
  setHeading(copy.title);
  const words = await exampleWords();
  root.append(
    h(
      'div',
      { class: 'page help' },
      h('div', { class: 'help-picture' }, coverPicture()),
      h(
        'div',
        { class: 'help-text' },
        section(copy.aimTitle, copy.aim),
        h(
          'ul',
          {},
          MARKS.map((mark, index) => example(words[index]!, mark, [0, 1, 3][index]!)),
        ),
        linkButton(cameFrom === href() ? copy.back : copy.resume, cameFrom, 'primary'),
        section(copy.repeatsTitle, copy.repeats),
        section(copy.dailyTitle, copy.daily),
        section(copy.harderTitle, copy.harder),
        section(copy.blanksTitle, copy.blanks),
      ),
    ),
  );
}
