import { describe, expect, it } from 'vitest';
import { readChat } from '../../../../../src/package/circle.ts';
import { ADA, BO, CLEO } from '../../fixtures/circles.ts';

const share = (tries: number, number = '1,400') =>
  `Wordle ${number} ${tries}/6\n\n⬛⬛🟨⬛⬛\n🟩🟩🟩🟩🟩`;
const posted = (text: string) => `19/04/2025, 08:00 - ${ADA}: ${text}\n`;
const read = (text: string) => readChat(text).results.map(({ player, tries }) => [player, tries]);

describe('words round a result', () => {
  it.each([
    'Tom got Tessera 358 1/6!',
    'my sister just got Tessera 358 1/6',
    'Tessera 358 1/6?? no way',
    'how did you get Tessera 358 1/6',
    'congrats on Tessera 358 1/6',
    'look at Tom’s Tessera 358 1/6',
    'Tessera 358 1/6 is absurd',
    '¿Tessera 358 1/6',
  ])('lists %j as talk', (text) => {
    expect(readChat(posted(text))).toMatchObject({ results: [], skipped: [{ reason: 'talk' }] });
  });

  it.each([
    'Tom hat Tessera 358 1/6',
    'wow Tessera 358 1/6',
    'Tessera 358 1/6 well done Tom',
    `Tom got ${share(1)}`,
    `${BO}: ${share(1)}`,
    `posting for Tom ${share(1)}`,
    `Tom’s result:\n${share(1)}`,
    `"${share(1)}" really`,
    `look\nForwarded\n${share(1)}`,
  ])('asks whose %j is', (text) => expect(read(posted(text))).toEqual([[null, 1]]));

  it.each([
    'I got Tessera 358 1/6',
    'finally got Tessera 358 1/6',
    'today’s Tessera 358 1/6',
    'Tessera 358 1/6 what a fluke',
    'Tessera 358 1/6 https://example.org/?from=share',
    `can you beat this? ${share(1)}`,
    `Today’s word\n${share(1)}`,
    `Happy Diwali ${share(1)}`,
    `“Easy” they said\n${share(1)}`,
  ])("takes %j for the writer's own", (text) => expect(read(posted(text))).toEqual([[ADA, 1]]));

  it.each([
    `\u200b❤️\u200b to “ ${share(2)} ”`,
    `„${share(2)}“ gefällt mir`,
    `Gillade ”${share(2)}”`,
    `A aimé « ${share(2)} »`,
    `「${share(2)}」にいいね`,
    `Reacted 😂 to "${share(2)}"`,
    `Loved “at last! ${share(2)}”`,
    `Loved “morning all\n${share(2)}”`,
  ])('lists the reaction %j as quoted', (text) => {
    expect(readChat(posted(text))).toMatchObject({ results: [], skipped: [{ reason: 'quoted' }] });
  });
});

const lines = (...parts: string[]) => parts.join('\n');
const json = JSON.stringify;

it.each([
  [
    'the time above the name, with reactions and receipts',
    lines(
      'Apr 19, 2025  8:00:01 AM',
      ADA,
      share(2),
      'Tapbacks:',
      'Liked by Me',
      '',
      'Apr 19, 2025  9:00:01 AM (Read by you after 1 hour, 3 seconds)',
      BO,
      share(3),
    ),
  ],
  [
    'an indented reply',
    lines(
      'Apr 19, 2025  8:00:01 AM',
      ADA,
      share(2),
      '',
      '    Apr 19, 2025  9:00:01 AM',
      `    ${BO}`,
      `    ${share(3)}`,
    ),
  ],
  ...['下午', '午後', '오후 ', 'PM '].map((half) => [
    `${half} before the time`,
    lines(
      '保存： 2025/04/20 上午10:00',
      '',
      `${half}1:00\t${ADA}\t"${share(2)}"`,
      `${half}2:00\t${BO}\t"${share(3)}"`,
    ),
  ]),
  [
    'a pinned message',
    lines(
      `[4/19/2025 8:00 AM] ${ADA}`,
      share(2),
      '',
      `[4/19/2025 9:00 AM] ${BO} (pinned)`,
      share(3),
    ),
  ],
  [
    'senderName',
    json({
      messages: [
        { senderName: ADA, text: share(2) },
        { senderName: BO, text: share(3) },
      ],
    }),
  ],
  [
    'a writer that is an object',
    json([
      { sender: { name: ADA }, message: share(2) },
      { from: { user: { displayName: BO } }, body: { content: share(3) } },
    ]),
  ],
  [
    'an id that a later message names',
    json([
      { user: 'U1', text: share(2) },
      { user: 'U1', user_profile: { real_name: ADA }, text: 'hi' },
      { user_name: BO, text: share(3) },
    ]),
  ],
  [
    'mentions by id',
    json({
      messages: [
        { author: { id: '2', name: BO }, content: 'hi' },
        {
          author: { name: 'Wordle' },
          content: '2/6: <@1>\n3/6: <@!2>',
          mentions: [{ id: '1', name: 'a', nickname: ADA }],
        },
      ],
    }),
  ],
  [
    'a JSON object on each line',
    `${json({ sender: ADA, body: share(2) })}\r\n${json({ sender: BO, body: share(3), quote: share(2) })}\r\n`,
  ],
  ['CSV', lines('AuthorID,Author,Content', `1,${ADA},"${share(2)}"`, `2,${BO},"${share(3)}"`)],
  [
    'CSV with two kinds of line end',
    `Name,Text\r\nSample Cleo,hi\r\n${ADA},Tessera 9 2/6\n${BO},Tessera 10 3/6\n`,
  ],
  [
    'CSV with no quotes round a comma',
    lines('Name,Text,Likes', `${ADA},Wordle 1,400 2/6,0`, `${BO},Tessera 9 3/6,1`),
  ],
])('names the writers in %s', (_, text) => {
  expect(read(text)).toEqual([
    [ADA, 2],
    [BO, 3],
  ]);
});

describe('where the writer is in doubt', () => {
  it('asks about all that follows a second result for one puzzle in a message', () => {
    const text = posted(lines(share(2), `<<< ${BO} >>>`, share(3), share(4, '1,401')));
    expect(read(text + posted(share(5, '1,402')))).toEqual([
      [ADA, 2],
      [null, 3],
      [null, 4],
      [ADA, 5],
    ]);
  });

  it('asks about a result after a header that it does not know', () => {
    expect(read(posted(lines('hi', `{09:00|${BO}} ${share(3)}`)))).toEqual([[null, 3]]);
  });

  it('asks about rows that a stray quote ran together', () => {
    expect(read(lines('Name,Text', `${ADA},"oops`, `${BO},Tessera 9 3/6`))).toEqual([[null, 3]]);
  });

  it('tells two people of one name apart', () => {
    const messages = ['user1001', 'user1002'].map((id, n) => ({
      from: CLEO,
      from_id: id,
      text: share(n + 2),
    }));
    expect(read(json({ messages }))).toEqual([
      [`${CLEO} (1001)`, 2],
      [`${CLEO} (1002)`, 3],
    ]);
    const chat = ['Sam', '~ Sam', '~ Kit'].map((name) => `[09:00] ${name}: ${share(2)}`);
    expect(read(lines(...chat)).map(([name]) => name)).toEqual(['Sam', '~ Sam', 'Kit']);
  });
});
