import { brand } from 'virtual:brand';
import { h } from '../../../ui/dom.ts';
import { formatNumber } from '../../../ui/format.ts';
import { upper } from '../../../ui/text.ts';
import copy from '../copy/circle-bulletin.json';
import type { Group } from '../group.ts';
import type { MovedTable } from '../rules/bulletin.ts';
import { Brush, loadFonts } from './brush.ts';
import { movedText, type Highlight, type Story } from './story.ts';

// Only tokens that are the same in every theme, so that the picture is too.
const [INK, LIGHT, WHITE, BAND, WARM] = [
  '--stone-dark',
  '--stone-light',
  '--on-band',
  '--band-today',
  '--band-practice',
];
const [WIDTH, MARGIN, INNER] = [1080, 64, 952];
const [HEAD, ROW, PANEL, PANEL_LINE, FOOT] = [280, 92, 168, 42, 84];
const HEADLINE = { size: 50, weight: 700, face: 'display', color: INK, width: INNER } as const;
const SMALL = { size: 28, color: INK, width: INNER } as const;
const BOLD = { weight: 700, color: INK } as const;
const TITLE = { weight: 800, face: 'display', color: WHITE } as const;
const BAR = { x: 148, stones: 36, pitch: 20 };

/** A sun that rises at the band's far corner, in rings of stones that fade into the sky. */
function drawSun(brush: Brush): void {
  const [centreX, centreY, pitch] = [WIDTH - 110, HEAD - 10, 25];
  for (let ring = 0; ring < 42; ring++) {
    const count = Math.max(1, Math.floor(Math.PI * 2 * (ring - 0.3)));
    for (let index = 0; index < count; index++) {
      const turn = ((index + ring / 2) / count) * Math.PI * 2;
      const [x, y] = [
        centreX + Math.cos(turn) * ring * pitch,
        centreY + Math.sin(turn) * ring * pitch,
      ];
      if (x < -pitch || x > WIDTH + pitch || y < -pitch || y > HEAD + pitch) continue;
      const ray = Math.cos(turn * 14) > (ring - 7.6) / 2.4;
      const color =
        ring < 4 ? '--gold' : ring < 6 ? '--terracotta' : ring < 10 && ray ? '--gold' : BAND;
      brush.stone(color, x, y, pitch - 4, {
        turn,
        alpha: color === BAND ? Math.max(0.12, 1.5 - ring / 16) : 1,
      });
    }
  }
}

function drawHead(brush: Brush, { title, week }: Story, height: number): void {
  brush.block(BAND, 0, 0, WIDTH, HEAD);
  brush.block('--shade', 0, 0, WIDTH, HEAD, 0.18);
  drawSun(brush);
  brush.block(LIGHT, 0, HEAD, WIDTH, height - HEAD);
  brush.block(WHITE, 0, HEAD, WIDTH, height - HEAD, 0.5);
  const type = { ...TITLE, size: 62, width: 650 };
  const lines = brush.wrap(title, type, 2);
  const top = lines.length > 1 ? 106 : 142;
  lines.forEach((line, index) => brush.write(line, MARGIN, top + index * 68, type));
  brush.write(week, MARGIN, top + lines.length * 68 - 12, {
    size: 32,
    weight: 700,
    color: WHITE,
    width: 650,
  });
}

function drawRow(
  brush: Brush,
  row: MovedTable[number],
  tint: string,
  most: number,
  y: number,
): void {
  const { rank, player, total, moved } = row;
  const figure = { ...BOLD, face: 'display' } as const;
  if (rank === 1) brush.stone('--gold', MARGIN + 30, y + 36, 60);
  brush.write(String(rank), MARGIN + 30, y + 48, { ...figure, size: 32, align: 'center' });
  const nameWidth = brush.write(player, BAR.x, y + 34, { ...BOLD, size: 38, width: 620 });
  brush.write(movedText(moved), BAR.x + nameWidth + 16, y + 32, {
    size: 25,
    weight: 700,
    color: (moved ?? 0) > 0 ? '--band-stats' : WARM,
  });
  const laid = Math.round((total / most) * BAR.stones);
  for (let index = 0; index < BAR.stones; index++) {
    const [color, alpha] = index < laid ? [tint, 1] : ['--grout', 0.3];
    brush.stone(color, BAR.x + 9 + index * BAR.pitch, y + 58, BAR.pitch - 3, { alpha });
  }
  brush.write(formatNumber(total), WIDTH - MARGIN, y + 53, {
    ...figure,
    size: 42,
    align: 'right',
    width: 138,
  });
}

/** Highlights side by side, as tall as the longest names need. Gives the height and how to draw. */
function panelRow(brush: Brush, panels: Highlight[]): { height: number; draw(y: number): void } {
  const across = panels.length === 1 ? INNER : INNER / 2 - 8;
  const width = across - 52;
  const type = { ...BOLD, size: 35, width };
  const names = panels.map(({ who }) => brush.wrap(who, type));
  const height = PANEL + (Math.max(...names.map(({ length }) => length)) - 1) * PANEL_LINE;
  const draw = (y: number): void =>
    panels.forEach(({ label, what }, index) => {
      const [x, lines] = [MARGIN + index * (across + 16), names[index]!];
      brush.block(WHITE, x, y, across, height - 16);
      brush.write(upper(label), x + 26, y + 40, { size: 22, weight: 700, color: WARM, width });
      lines.forEach((line, n) => brush.write(line, x + 26, y + 85 + n * PANEL_LINE, type));
      brush.write(what, x + 26, y + 82 + lines.length * PANEL_LINE, { ...SMALL, width });
    });
  return { height, draw };
}

function drawFoot(brush: Brush, y: number): void {
  brush.block(INK, 0, y, WIDTH, FOOT);
  for (let x = 0; x < WIDTH; x += 24) brush.block(INK, x + 6, y - 12, 12, 12);
  const taken = brush.write(brand.name, MARGIN, y + 53, { ...TITLE, size: 30, width: 400 });
  const note = brand.url.replace(/^https?:\/\/|\/$/g, '') || brand.tagline;
  brush.write(note, WIDTH - MARGIN, y + 51, {
    size: 26,
    color: LIGHT,
    align: 'right',
    width: INNER - taken - 40,
  });
}

/** The bulletin as a PNG, 1,080 pixels wide and as tall as its story. */
export async function drawPicture(story: Story, tints: Group['tints']): Promise<Blob | null> {
  await loadFonts();
  const canvas = h('canvas', { width: WIDTH });
  const brush = new Brush(canvas, story.week);
  const panels = [story.highlights.slice(0, 2), story.highlights.slice(2, 4)].flatMap((pair) =>
    pair.length > 0 ? panelRow(brush, pair) : [],
  );
  const headline = brush.wrap(story.headline, HEADLINE);
  const badges =
    story.badges.length > 0
      ? brush.wrap(`${copy.newBadges}: ${story.badges.join(' · ')}`, SMALL)
      : [];
  const tableTop = HEAD + 112 + headline.length * 62;
  const panelsTop = tableTop + story.rows.length * ROW + (story.rest ? 60 : 16);
  const badgesTop = panels.reduce((y, { height }) => y + height, panelsTop);
  const footTop = badgesTop + badges.length * 40 + 48;
  canvas.height = footTop + FOOT;

  drawHead(brush, story, canvas.height);
  headline.forEach((line, index) => brush.write(line, MARGIN, HEAD + 90 + index * 62, HEADLINE));
  brush.write(story.tableTitle, MARGIN, tableTop - 34, {
    ...SMALL,
    size: 30,
    weight: 700,
    color: WARM,
  });
  const most = story.rows[0]?.total || 1;
  story.rows.forEach((row, index) =>
    drawRow(brush, row, tints.get(row.player) ?? BAND, most, tableTop + index * ROW),
  );
  if (story.rest) brush.write(story.rest, BAR.x, panelsTop - 36, SMALL);
  panels.forEach(({ draw }, index) => draw(panelsTop + (panels[index - 1]?.height ?? 0)));
  badges.forEach((line, index) => brush.write(line, MARGIN, badgesTop + 32 + index * 40, SMALL));
  drawFoot(brush, footTop);
  return new Promise((resolve) => canvas.toBlob(resolve));
}
