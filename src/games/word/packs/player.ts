import { brand } from 'virtual:brand';
import { dictionaryUrls } from 'virtual:other-lengths';
import { href } from '../../../core/address.ts';
import { foldWord } from '../../../core/language.ts';
import { cleanName, NAME_LIMIT } from '../../../core/names.ts';
import { isOffensiveWord } from '../../../core/offensive.ts';
import { isOver } from '../../../core/round.ts';
import { randomId } from '../../../store/player.ts';
import { button, iconButton, linkButton } from '../../../ui/button.ts';
import { onNewDay, today } from '../../../ui/clock.ts';
import { field, soft } from '../../../ui/controls.ts';
import { deadEnd } from '../../../ui/dead-end.ts';
import { h } from '../../../ui/dom.ts';
import { errorLine, form, submit } from '../../../ui/form.ts';
import { formatDay, plural } from '../../../ui/format.ts';
import { CLOSE } from '../../../ui/icons.ts';
import { serviceWorkers } from '../../../ui/loading.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import { siteAddress } from '../../../ui/share.ts';
import { openSheet } from '../../../ui/sheet.ts';
import { fill } from '../../../ui/text.ts';
import { wordRounds } from '../saved.ts';
import { helpLink } from '../view/markup.ts';
import { createPlay } from '../view/play.ts';
import copy from './copy/packs.json';
import { linkBox } from './link-box.ts';
import './packs.css';
import { decodePack, encode } from './rules/links.ts';
import { openingDays, type PackResult } from './rules/pack.ts';
import { withoutWord } from './rules/word-list.ts';
import { seats, type Seat } from './saved.ts';

const { language } = brand;

function sit(seat: Seat): Seat {
  seats.save([seat, ...seats.peek().filter(({ id }) => id !== seat.id)]);
  return seat;
}

function seatForm(help: string, onName: (name: string) => void): HTMLElement {
  const box = h('input', { maxlength: NAME_LIMIT, autocomplete: 'off' });
  const fault = errorLine();
  const done = (): void => {
    const name = cleanName(box.value, language.code);
    if (name) onName(name);
    else fault.textContent = copy.badName;
  };
  return form(done, field(copy.name, box, help), fault, submit(copy.goOn));
}

/** Resolves to a name, or to none if the sheet is closed. */
async function askName(title: string, help: string): Promise<string> {
  let name = '';
  const sheet = openSheet(
    title,
    seatForm(help, (given) => {
      name = given;
      sheet.close();
    }),
  );
  sheet.el.querySelector('input')!.focus();
  await sheet.closed;
  return name;
}

/** Asks for the dictionaries through the service worker, which keeps them for offline play. */
function keepDictionaries(lengths: number[], signal: AbortSignal): void {
  const urls = [...new Set(lengths)].flatMap((length) => dictionaryUrls[length] ?? []);
  const keep = (): unknown =>
    Promise.allSettled(urls.map(async (url) => (await fetch(url)).blob()));
  if (serviceWorkers()?.controller) keep();
  else serviceWorkers()?.addEventListener('controllerchange', keep, { signal });
}

/** `#/pack/<code>` is a pack's page, and `#/pack/<code>/<number>` one word's board. */
export default async function packScreen(context: ScreenContext): Promise<void> {
  const { root, signal, path, setHeading, setBand, setActions, reopen } = context;
  const [code = '', number] = path;
  const pack = decodePack(code, language);
  setHeading(copy.title);
  if ('fault' in pack) return root.append(deadEnd(copy[pack.fault]));
  setBand(`--band-${pack.band}`);

  const here = (): Seat[] => seats.peek().filter((one) => one.pack === pack.id);
  await seats.read();
  let seat = here()[0] ?? sit({ pack: pack.id, id: randomId(), name: '' });
  const days = openingDays(pack);
  const words = await Promise.all(
    pack.words.map(async ([word, hint, meaning], index) => {
      const answer = foldWord(word, language);
      const key = `${pack.id}.${seat.id}.${answer}`;
      const waitsFor = (days[index] ?? '') > today() && days[index];
      const round = await wordRounds.read('pack', key);
      return {
        word,
        answer,
        key,
        meaning,
        waitsFor,
        round,
        n: index + 1,
        hint: withoutWord(hint, word, language),
      };
    }),
  );
  const outbox = SITE.isOnline && pack.inbox ? await import('../online/pack-outbox.ts') : undefined;
  if (signal.aborted) return;
  if (outbox && !seat.name) {
    const named = seatForm(outbox.packIntro, (name) => {
      sit({ ...seat, name });
      reopen();
    });
    setHeading(pack.title || copy.title);
    return root.append(h('div', { class: 'page pack' }, h('div', { class: 'card' }, named)));
  }
  const resultNow = (): PackResult => ({
    pack: pack.id,
    player: seat.id,
    name: seat.name,
    scores: words.flatMap(({ word, round }): PackResult['scores'] =>
      isOver(round) ? [[word, round!.status === 'won' ? round!.score : 0]] : [],
    ),
  });
  if (pack.realWords)
    keepDictionaries(
      words.map(({ answer }) => answer.length),
      signal,
    );

  const chosen = words[Number(number) - 1];
  if (chosen && !chosen.waitsFor) {
    const { word, answer, key, hint, meaning, n } = chosen;
    const next = words.slice(n).find(({ waitsFor, round }) => !waitsFor && !isOver(round));
    setHeading(fill(copy.numbered, { n, of: words.length }), pack.title);
    setActions(helpLink(), iconButton(copy.allWords, CLOSE, href('pack', code)));
    const { el } = createPlay({
      context,
      mode: 'pack',
      key,
      length: answer.length,
      tries: pack.tries,
      anyLetters: !pack.realWords,
      isOffensive: (guess) => pack.familySafe && isOffensiveWord(guess, language.code),
      puzzle: () => ({ answer, tries: pack.tries, ...(word !== answer && { shown: word }) }),
      meaning,
      onUpdate(round) {
        if (!isOver(round) || isOver(chosen.round)) return;
        chosen.round = round;
        outbox?.handIn(pack.inbox!, resultNow());
      },
      resultFooter: () => [
        linkButton(copy.allWords, href('pack', code)),
        next && linkButton(copy.nextWord, href('pack', code, next.n), 'primary'),
      ],
    });
    if (hint) el.prepend(h('div', { class: 'note pack-hint' }, h('p', {}, hint)));
    return root.append(el);
  }

  const { scores } = resultNow();
  // Words that were finished before the pack began to collect go in too.
  if (scores.length > 0) outbox?.handIn(pack.inbox!, resultNow());
  const progress = fill(copy.progress, { n: scores.filter(([, n]) => n).length, of: words.length });

  const isNamed = async (title: string): Promise<boolean> =>
    !!(seat = sit({ ...seat, name: seat.name || (await askName(title, copy.nameHelp)) })).name;

  const send = async (): Promise<void> => {
    if (!(await isNamed(copy.send))) return;
    const result = encode(resultNow());
    const lead = `${seat.name} · ${pack.title} · ${progress}\n`;
    openSheet(copy.send, h('p', {}, lead), linkBox(siteAddress(href('pack-result', result)), lead));
  };

  const nextPlayer = async (): Promise<void> => {
    // Without a name, whoever has played could not come back to their boards.
    if (words.some(({ round }) => round) && !(await isNamed(copy.whoPlayed))) return;
    const name = await askName(copy.nextPlayer, copy.nextHelp);
    if (!name) return;
    sit(
      here().find((one) => one.name.toLowerCase() === name.toLowerCase()) ?? {
        pack: pack.id,
        id: randomId(),
        name,
      },
    );
    reopen();
  };

  const items = words.map(({ n, answer, hint, waitsFor, round }) => {
    const status = round?.status ?? 'new';
    const state = waitsFor
      ? formatDay(waitsFor, { weekday: 'long', day: 'numeric', month: 'short' })
      : status === 'won'
        ? plural(copy.won, round!.score)
        : fill(copy[status], { n: answer.length });
    const stone = { won: 'set', lost: 'out', playing: 'near', new: 'typed' }[status];
    const parts = [
      h('b', { class: 'stone', 'data-state': stone }, n),
      h('span', {}, h('strong', {}, state), !waitsFor && hint),
    ];
    return h(
      'li',
      {},
      waitsFor
        ? h('div', {}, parts)
        : h('a', { href: href('pack', code, n), 'data-pack-word': status }, parts),
    );
  });
  setHeading(pack.title || copy.title, [seat.name, progress].filter(Boolean).join(' · '));
  setActions(helpLink());
  onNewDay(reopen, signal);
  const sendButton = button(copy.send, send, scores.length > 0 ? 'primary' : '');
  const actions = h(
    'div',
    { class: 'buttons pack-wide' },
    sendButton,
    button(copy.nextPlayer, nextPlayer),
  );
  root.append(
    h(
      'div',
      { class: 'page pack' },
      actions,
      h('ol', { class: 'pack-words' }, items),
      outbox?.handInStatus(seat.id, sendButton, signal) ?? soft(copy.playHelp),
    ),
  );
}
