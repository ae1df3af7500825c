import { addDays } from '../../../core/calendar.ts';
import { button, buttons } from '../../../ui/button.ts';
import { card } from '../../../ui/controls.ts';
import { h, setChildren, type Child } from '../../../ui/dom.ts';
import { download } from '../../../ui/download.ts';
import { icon, SHARE } from '../../../ui/icons.ts';
import { say, warn } from '../../../ui/messages.ts';
import { shareButtons } from '../../../ui/share.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/circle-bulletin.json';
import type { Page } from '../group.ts';
import { bulletin, latestBulletin } from '../rules/bulletin.ts';
import { isUsableDay } from '../rules/circle.ts';
import { panel, stepper } from '../view/parts.ts';
import { daySpan, fileName } from '../view/phrases.ts';
import { openQuestion } from '../view/questions.ts';
import { drawPicture } from './picture.ts';
import { storyOf, storyText, type Story } from './story.ts';

function pictureButtons(file: File): Child {
  const save = (): void => download(file.name, file, file.type);
  const share = (): Promise<void> =>
    navigator
      .share({ files: [file] })
      .catch((error: Error) => void (error.name === 'AbortError' || save()));
  const copyPicture = (): Promise<void> =>
    navigator.clipboard.write([new ClipboardItem({ [file.type]: file })]).then(
      () => say(copy.pictureCopied),
      () => warn(copy.pictureNotCopied),
    );
  const canShare = navigator.canShare?.({ files: [file] });
  return [
    canShare && button([icon(SHARE), copy.sharePicture], share, 'primary'),
    button(copy.savePicture, save, canShare ? '' : 'primary'),
    'ClipboardItem' in window && button(copy.copyPicture, copyPicture),
  ];
}

function pictureOf({ tints, signal }: Page, story: Story, name: string): Child {
  const frame = h('div', { class: 'bulletin-picture' });
  const actions = buttons();
  void drawPicture(story, tints).then((picture) => {
    if (signal.aborted) return;
    if (!picture) return frame.replaceWith(h('p', { role: 'alert' }, copy.noPicture));
    const src = URL.createObjectURL(picture);
    signal.addEventListener('abort', () => URL.revokeObjectURL(src));
    frame.append(h('img', { src, alt: fill(copy.pictureAlt, { headline: story.headline }) }));
    setChildren(
      actions,
      pictureButtons(new File([picture], `${name}.png`, { type: picture.type })),
    );
  });
  return [frame, actions];
}

export function bulletinView(page: Page, asked: string): Child {
  const { ledger } = page;
  const latest = latestBulletin(ledger);
  const last = isUsableDay(asked) && asked >= ledger.start && asked < latest ? asked : latest;
  const figures = bulletin(ledger, last);
  const heading = stepper(
    page,
    copy.title,
    daySpan(figures.first, last),
    [copy.earlier, figures.first > ledger.start && ['bulletin', addDays(last, -7)]],
    [copy.later, last < latest && ['bulletin', addDays(last, 7)]],
  );
  if (figures.week.length === 0 && !figures.finished)
    return panel('', heading, h('p', {}, copy.quietWeek));
  const story = storyOf(figures, ledger.settings);
  const text = storyText(story);
  return [
    openQuestion(page),
    panel('bulletin', heading, pictureOf(page, story, fileName(story.title, last))),
    card(copy.asText, h('p', { class: 'bulletin-text' }, text), buttons(shareButtons(() => text))),
  ];
}
