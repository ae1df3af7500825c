import { describe, expect, it } from 'vitest';
import { readChat } from '../../../../../src/package/circle.ts';

const GRID = '\n\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩';
const FIRST = `Wordle 1,500 2/6${GRID}`;
const SECOND = `Wordle 1,501 2/6*${GRID}`;
const ADA = 'Sample Ada';
const BO = 'Sample Bo';

const players = (text: string) => readChat(text).results.map(({ player }) => player);

/** Each header has `N` for the name. */
const HEADERS = [
  '7/28/25, 6:03\u202fPM - N: ',
  '28/07/2025 à 18:03 - N : ',
  '28.07.25, 6:03 nachm. - N: ',
  '28/7/2025, 6:03\u00a0p.\u00a0m. - N: ',
  '28/7/25 6:03 da tarde - N: ',
  '28.7.2025 klo 18.03 - N: ',
  '28/07/25 18.03 - N: ',
  '28-07-2025 18:03 - N: ',
  '2025-07-28, 6:03 p.m. - N: ',
  '2025-07-28 18 h 03 - N: ',
  '28. 7. 2025 18:03 - N: ',
  '2025. 07. 28. 18:03 - N: ',
  '2025. 7. 28. 오후 6:03 - N: ',
  '2025/7/28 下午6:03 - N: ',
  '28.07.25 г., 18:03 ч. - N: ',
  '18:03, 28/07/2025 - N: ',
  '28/07/25, 6:03 in the evening – N: ',
  '\u200f٢٨\u200f/٧\u200f/٢٠٢٥، ٦:٠٣ م - N: ',
  '۱۴۰۴/۵/۶،\u200f ۱۸:۰۳ - N: ',
  '28 Jul 2025, 18:03 - N: ',
  'Jul 28, 2025, 6:03 PM - N: ',
  '28.07.25, 6:03 Uhr abends - N: ',
  '28/07/2025, 6:03 Jioni - N: ',
  '૨૮/૭/૨૫, ૧૮:૦૩ - N: ',
  '[R7/07/28 18:03:09] N: ',
  '[2025-07-28 18:03:09 EST] N: ',
  'Jul 28, 2025 6:03 PM N: ',
  '[28/07/2025 18:03] N in reply to Sample Cleo:\n',
  'N, [28 Jul 2025, 18:03:09 (28 Jul 2025, 18:04:00)]:\n',
  'N — 6:03 PMMonday, July 28, 2025 6:03 PM\n',
  'N wrote:\n',
  '7/28/25, 6:03:09 PM: N: ',
  '\u200e[28/07/2025, 18:03:09] ~\u202fN: ',
  '[28.07.25 18.03.09] \u202aN\u202c: ',
  '[2025/7/28 下午6:03:09] N：',
  '[6:03 pm, 28/7/2025] N: ',
  '[28/7, 18:03] N: ',
  '[7/28, 6:03 PM] N: ',
  '[18:03] N: ',
  '[6:03 PM]N: ',
  '[18:03] <N> ',
  '[7/28 6:03 PM] N\n',
  '(18:03) N: ',
  '18:03 - N: ',
  '18:03 N: ',
  '2025-07-28 18:03:09 N: ',
  '2025-07-28T18:03:09Z N: ',
  '18:03\tN\t"',
  '28/07/2025,18:03:09,N,+447700900418,',
  '2025년 7월 28일 오후 6:03, N : ',
  '[N] [오후 6:03] ',
  'N, [28.07.2025 18:03]\n',
  'N, [7/28/25 6:03\u202fPM]\n[In reply to Sample Cleo]\n',
  'N, [28 Jul 2025 at 18:03:09]:\n',
  'N, [Jul 28, 2025 at 6:03:09 PM]:\n',
  'N, [28 de jul. de 2025 18:03:09]:\n',
  'N, [28 июля 2025 г., 18:03:09]:\n',
  'N (28/07/2025 18:03): ',
  'N — 28/07/2025 18:03\n',
  'N — 07/28/2025\n',
  'N — 6:03 PM\n',
  'N — Today at 6:03 PM\n',
  'N — heute um 18:03 Uhr\n',
  'N — Aujourd’hui à 18:03\n',
  'N — ayer a las 18:03\n',
  'N — Ontem às 18:03\n',
  'N — Вчера, в 18:03\n',
  'N — 昨日 18:03\n',
  'N — 今天晚上6点03分\n',
  'N — วันนี้ เวลา 18:03\n',
  'N - Yesterday at 6:03 PM\n',
  'NToday at 6:03 PM\n',
  'N [TILE],  — 6:03 PM\n',
  'N\nRole icon, Regulars — Today at 6:03 PM\n',
  'N\nOP\n — Yesterday at 18:03\n',
  'N\n — \n7/28/25, 6:03 PM\n',
  'N\n  6:03 PM\n',
  'N\n  18:03\n',
  'N\n  18 h 03\n',
  'N\n  Jul 28th at 6:03 PM\n',
  'N\n  Monday at 18:03\n',
  'N\n  2 hours ago\n',
  'N\n:palm_tree:  6:03 PM\n',
  'N :palm_tree:  6:03 PM\n',
  'N  6:03 PM\n',
  'N  [6:03 PM]\n',
  'N\n6:03 PM\n',
  'N 6:03 PM\n',
  'N, Mon 6:03 PM\n',
  'N 2025/7/28 18:03\n',
  'Jul 28, 2025  6:03:09 PM\nN\n',
  '> N:\n',
  'N:\n',
  'N: ',
  '<N> ',
  'N\n',
];

describe.each(HEADERS)('the header %j', (header) => {
  const from = (name: string) => header.replace(/(?<![A-Za-z])N(?![a-z])/, name);

  it('names each result, past talk and follow-on messages, with any line end', () => {
    const chat = [
      from(ADA) + FIRST,
      'what a word',
      SECOND,
      '',
      `${from(BO)}morning all`,
      'bad luck: it was a nasty one',
      'Phew',
      FIRST,
      from(ADA) + SECOND,
    ].join('\n');
    for (const lineEnd of ['\n', '\r\n', '\r', '\u2028']) {
      expect(players(`\ufeff${chat.replaceAll('\n', lineEnd)}`)).toEqual([ADA, ADA, BO, ADA]);
    }
  });

  it.each(['sample_cleo', 'Zoë O’Sample 🌻', '样本', '+44 7700 900418'])(
    'keeps the name %s',
    (name) => {
      if (header.startsWith('NToday') && name !== 'sample_cleo') name = 'Zoë';
      expect(players(`${from(name)}${FIRST}\n\n${from(BO)}${SECOND}`)).toEqual([name, BO]);
    },
  );
});

describe('lines that only look like headers', () => {
  const talk = [
    'Dinner - 19:30',
    'Kickoff 7:30 PM',
    'Note: no spoilers',
    'Sample Cleo:',
    'Sample Cleo',
    '19:30 - Table: booked',
    'see you\n19:30',
    'Dinner — tomorrow at 7:30',
    'see you (Friday 19:30)',
  ];
  const headers = [
    `28/07/2025, 18:03 - ${ADA}: `,
    `${ADA}, [28.07.2025 18:03]\n`,
    `${ADA} — Today at 6:03 PM\n`,
    `${ADA}\n  6:03 PM\n`,
  ];

  it.each(headers.flatMap((header) => talk.map((line) => [header, line])))(
    '%j then %j',
    (header, line) => {
      expect(players(`${header}hello\n${line}\n${FIRST}`)).toEqual([ADA]);
    },
  );

  it.each(['6:04', '[6:04 PM]', '  6:04'])('takes %j for a follow-on message', (time) => {
    expect(
      players(
        `${ADA}\n  6:03 PM\nnearly there\n${time}\n${FIRST}\nBlimey\n${time.trim()}\n${SECOND}`,
      ),
    ).toEqual([ADA, ADA]);
  });

  it('names nobody in text that has only talk', () => {
    expect(players(`Good morning\n${FIRST}\nUgh\nmy result:\n${SECOND}\nToday: ${FIRST}`)).toEqual([
      null,
      null,
      null,
    ]);
  });
});

describe('names', () => {
  it.each([
    'Sam :)',
    'Ada - work',
    '=1+1',
    '<img src=x>',
    'Ada "Ace" Sample',
    'Wordle Ada',
    '__proto__',
    'Ada 2',
  ])('reads %s as written', (name) => {
    expect(players(`28/07/2025, 18:03 - ${name}: ${FIRST}`)).toEqual([name]);
  });

  it.each(
    ['N: ', 'N:\n'].flatMap((header) =>
      [
        'Sample, Cleo',
        'Cleo | Sales',
        'cleo@example.org',
        '(555) 010-0199',
        '🦊',
        'Ha Sample',
        'Cleo de la Sample y Example',
      ].map((name) => [header, name]),
    ),
  )('in the layout %j, does not give the result of %s to the player above', (header, name) => {
    const chat = [ADA, name, BO].map((who) => header.replace('N', who) + FIRST).join('\n\n');
    expect(players(chat)).toEqual([ADA, name, BO]);
  });

  it.each(['N - ', 'N:', 'N\t', '[N] ', '*N:* ', '- N: ', 'N;"', 'N6:03 PM\n', '[6:03 PM] N\n'])(
    'reads notes laid out as %j',
    (label) => {
      expect(players([ADA, BO].map((who) => label.replace('N', who) + FIRST).join('\n'))).toEqual([
        ADA,
        BO,
      ]);
    },
  );

  it.each(['sample cleo', 'Sample, Cleo'])('takes %j on a line of its own for a name', (name) => {
    expect(players(`${ADA}\n${FIRST}\n${name}\n${FIRST}`)).toEqual([ADA, name]);
  });

  it('never takes the first line of a result for a name', () => {
    expect(players(`${ADA}\n${FIRST}\n🙂 Daily Quordle 1200\n3️⃣4️⃣\n6️⃣8️⃣\n${SECOND}`)).toEqual([
      ADA,
      ADA,
      ADA,
    ]);
  });

  it('takes the line below a known name for a remark', () => {
    expect(players(`${ADA}\n${FIRST}\n${BO}\n${FIRST}\n${ADA}\nMarvellous\n${SECOND}`)).toEqual([
      ADA,
      BO,
      ADA,
    ]);
  });

  it('composes accents', () => {
    expect(players(`[18:03] Zoe\u0308: ${FIRST}`)).toEqual(['Zoë']);
  });

  it('gives a forwarded result to its author', () => {
    expect(players(`${ADA}, [28.07.2025 18:03]\n[Forwarded from ${BO}]\n${FIRST}`)).toEqual([BO]);
  });

  it('follows a change of app within one text', () => {
    expect(
      players(
        `28/07/2025, 18:03 - ${ADA}: ${FIRST}\n${BO}\n  6:03 PM\n${FIRST}\n${ADA} — Today at 9:00\n${SECOND}`,
      ),
    ).toEqual([ADA, BO, ADA]);
  });
});

describe('exports with fields', () => {
  const bytes = (text: string) => Buffer.from(text).toString('latin1');
  const telegram = [
    { type: 'service', actor: BO, text: FIRST },
    {
      type: 'message',
      from: 'Zoë',
      text: [{ type: 'bold', text: 'Wordle' }, FIRST.slice(6), null],
    },
  ];

  it.each([
    ['Telegram', { messages: telegram }],
    ['a whole Telegram account', { chats: { list: [{ messages: telegram }, {}] } }],
    ['Slack', [{ user: 'U1', user_profile: { real_name: 'Zoë' }, text: FIRST }]],
    ['Discord', { messages: [{ author: { name: 'z', nickname: 'Zoë' }, content: FIRST }] }],
    ['Messenger', { messages: [{ sender_name: bytes('Zoë'), content: bytes(FIRST) }] }],
  ])('reads the JSON of %s', (_, data) => {
    expect(players(`\ufeff${JSON.stringify(data, null, 1)}`)).toEqual(['Zoë']);
  });

  it.each(['```json\nJSON\n```\n', '// saved on Monday\nJSON'])(
    'reads JSON pasted as %j',
    (wrapper) => {
      expect(players(wrapper.replace('JSON', JSON.stringify({ messages: telegram })))).toEqual([
        'Zoë',
      ]);
    },
  );

  it('says when JSON is cut short', () => {
    expect(readChat('{"messages": [{"from": "').skipped).toMatchObject([
      { reason: 'damagedExport' },
    ]);
  });

  it("reads Telegram's web page", () => {
    const text = (share: string) => `<div class="text">\n${share.replaceAll('\n', '<br>')}\n</div>`;
    const page = `<!DOCTYPE html><div class="from_name">\nAda &amp; Bo\n</div>${text(FIRST)}${text(SECOND)}`;
    expect(players(page)).toEqual(['Ada & Bo', 'Ada & Bo']);
  });
});
