/** The README of a new game folder. */
export const readmeText = (name: string): string => `# ${name}

A daily word game, made with tessera-game. Run \`npm install\` once, with Node 20.19 or later.

| to change | edit |
| --- | --- |
| Name, colours, logo, sponsor, links | \`brand.json\` |
| The answers | \`words/answers.txt\` |
| The word of one day | \`words/dates.csv\` |
| Any text on screen | the file that \`npx tessera-game translate\` writes |

\`npx tessera-game serve\` shows each edit as you save it. Set \`startDate\` and bring your own words
before the first build, which fixes the word of every day.

## Each week

\`\`\`sh
npx tessera-game words import new-words.xlsx   # add words, if you have any
npx tessera-game words check                   # faults, and the days until a word repeats
npx tessera-game schedule --days 14            # read the coming words
npx tessera-game build                         # write dist/
\`\`\`

If you changed anything, publish again. Left alone, the game has a word every day by itself.
Keep a copy of this folder: \`words/schedule.txt\` records which word falls on which day.

## Publish

Sign in at <https://app.netlify.com/drop> and drag the \`dist\` folder onto the page. Put the address
that you get in \`brand.json\` as \`url\`, and build again. From then on, drop \`dist\` on that site's
Deploys page, so that the address, and with it each player's history, stays the same.

Any other static host will do. On GitHub, the workflow in \`.github\` publishes each push.
`;
