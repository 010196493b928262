// One short game, written in every format and version that the readers know.
import { minesOf } from '../board/layout.ts';
import { bitOrder } from '../formats/mvf.ts';

export const sampleLayout = ['....*.', '......', '*.....'];

type Kind = 'mv' | 'lc' | 'lr' | 'rc' | 'rr' | 'mc' | 'mr';
type SampleEvent = [timeMs: number, kind: Kind, x: number, y: number];
type Piece = number | string | readonly Piece[];

/** An opening, a flag, a wasted middle click, and a chord with both buttons that wins. */
const EVENTS: SampleEvent[] = [
  [0, 'lc', 8, 8],
  [0, 'lr', 8, 8],
  [200, 'mv', 5, 10],
  [300, 'rc', 70, 9],
  [350, 'rr', 70, 9],
  [500, 'mc', 20, 8],
  [550, 'mr', 20, 8],
  [900, 'lc', 72, 24],
  [950, 'rc', 72, 24],
  [1230, 'lr', 72, 24],
];
const END_MS = 1230;
const KINDS: Kind[] = ['mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr'];

export const sampleStats = { outcome: 'won', timeMs: END_MS, leftClicks: 1, rightClicks: 1, chordClicks: 2 };

const [WIDTH, HEIGHT] = [sampleLayout[0].length, sampleLayout.length];
const MINES = minesOf(sampleLayout).map((mine) => [mine % WIDTH, Math.floor(mine / WIDTH)]);

/** Numbers as bytes, and strings as one byte a character. */
function flatten(piece: Piece): number[] {
  if (typeof piece === 'number') return [piece & 255];
  return typeof piece === 'string' ? Array.from(piece, (byte) => byte.charCodeAt(0)) : piece.flatMap(flatten);
}

export const bytesOf = (...pieces: Piece[]): Uint8Array => Uint8Array.from(flatten(pieces));
const uint = (length: number, value: number): number[] =>
  Array.from({ length }, (_, i) => value >> (8 * (length - 1 - i)));
const filler = (length: number, byte = 0xee): number[] => Array<number>(length).fill(byte);
const counted = (length: number, piece: Piece): Piece => [uint(length, flatten(piece).length), piece];
const board = (base: number): Piece => [
  WIDTH,
  HEIGHT,
  uint(2, MINES.length),
  MINES.map(([x, y]) => [x + base, y + base]),
];

export function avfFile(version: 45 | 52, name: Piece = 'Ann'): Uint8Array {
  const shift = (piece: Piece): number[] => flatten(piece).map((byte) => byte - 45);
  const checkNumber = (piece: Piece): number[] =>
    shift(String(flatten(piece).reduce((sum, byte, i) => sum + byte * (i + 1), 0)));
  const summary = '[3|W6H3M2|1.2.2020.10:00:00:0000|1.10:00:01:230|B2T2,23]';
  const codes = [1, 3, 5, 9, 17, 33, 65];
  const modern = [
    shift('57'),
    shift(uint(4, EVENTS.length + 5)),
    0,
    counted(1, shift(name)),
    checkNumber(name),
  ];
  return bytesOf(
    [
      version,
      filler(4),
      6,
      WIDTH - 1,
      HEIGHT - 1,
      uint(2, MINES.length),
      MINES.map(([x, y]) => [y + 1, x + 1]),
    ],
    [version === 52 ? modern : filler(7), 127, counted(1, summary), checkNumber(summary)],
    EVENTS.map(([ms, kind, x, y]) => [
      codes[KINDS.indexOf(kind)],
      0,
      1 + ms / 1000,
      x,
      (ms % 1000) / 10,
      0,
      0,
      y,
    ]),
    [filler(8, 0), 'cs=', filler(16, 13), '\r', name, '\rMinesweeper Arbiter 0.', String(version), '. \xa9'],
  );
}

export function rmvFile(
  version: 1 | 2,
  name: Piece = 'Ann',
  mode = 0,
  earlyFlags: number[][] = [],
): Uint8Array {
  const [left, top, scale] = version === 1 ? [12, 56, 1] : [0, 0, 2];
  const events = EVENTS.slice(1).map(([ms, kind, x, y]) =>
    version === 2 && kind === 'mv'
      ? [28, ms, ((x * scale - 16) << 4) | (y * scale - 16)]
      : [
          KINDS.indexOf(kind) + 1,
          uint(3, ms),
          0,
          uint(2, x * scale + left),
          uint(2, y * scale + top),
          [9, 0, 0],
        ],
  );
  const shared: Piece[] = [
    'Sample',
    [uint(2, 2), counted(1, name), counted(1, 'nick')],
    [filler(4), board(0)],
    [uint(2, earlyFlags.length), earlyFlags],
  ];
  const sections =
    version === 1
      ? ['\n3BV:2#\n', ...shared, [0, 0, mode, 3]]
      : [...shared, [0, 0, mode, 3, 2, 0, 32], uint(2, 0)];
  const body = [version === 1 ? [0, filler(4)] : [], events, 16, uint(3, END_MS), filler(5)];
  return bytesOf(
    ['*rmv', uint(2, version), version === 2 ? [1, 5] : [], filler(4)],
    [sections.map((section) => uint(2, flatten(section).length)), uint(4, flatten(body).length), uint(2, 4)],
    [sections, body, filler(4)],
  );
}

/** The buttons that are held after each event, as bits with the given values for left, right and middle. */
function samples(
  left: number,
  right: number,
  middle: number,
): [timeMs: number, held: number, x: number, y: number][] {
  const changes = [0, left, -left, right, -right, middle, -middle];
  let held = 0;
  return EVENTS.map(([ms, kind, x, y]) => [ms, (held += changes[KINDS.indexOf(kind)]), x, y]);
}

export function shuffledMvfFile(
  version: '0.97' | 'modified' | 'headless' | '2007',
  name: Piece = 'Ann',
): Uint8Array {
  const isOld = version !== '2007';
  const [key, length] = [4321, isOld ? 5 : 6];
  const order = bitOrder(key, length);
  const shuffled = samples(4, 1, 2).map(([ms, held, x, y]) => {
    const value = isOld
      ? held + y * 2 ** 3 + x * 2 ** 12 + ((ms % 1000) / 10) * 2 ** 21 + Math.floor(ms / 1000) * 2 ** 28
      : held + (y + 32) * 2 ** 3 + (x + 32) * 2 ** 14 + ms * 2 ** 25;
    const bytes = filler(length, 0);
    order.forEach((at, bit) => (bytes[at >> 3] |= (Math.floor(value / 2 ** bit) % 2) << (at & 7)));
    return bytes;
  });
  const year = { '0.97': '5', modified: '8', headless: '', '2007': '7' }[version];
  return bytesOf(
    year ? [0x11, 0x4d, filler(25), year, filler(isOld ? 46 : 43)] : filler(7, 0),
    [filler(7), 4, 1, filler(isOld ? 13 : 3), 0, board(1), counted(1, name), uint(2, key)],
    [uint(3, shuffled.length), shuffled, filler(32)],
  );
}

export function plainMvfFile(version: '0.96' | '0.76' | 'older'): Uint8Array {
  const time = (ms: number): Piece => [uint(2, ms / 1000), (ms % 1000) / 10];
  const name = 'Ann'.padEnd(100);
  const trailer = { '0.96': [name, 0, filler(20), 0], '0.76': [name, filler(10)], older: filler(10) }[
    version
  ];
  const held = samples(1, 4, 2).map(([ms, buttons, x, y]) => [time(ms), buttons, uint(2, x), uint(2, y)]);
  return bytesOf(board(0), 0, held, filler(3), time(END_MS), trailer);
}

export function evfFile(version: number, name: Piece = 'Ann', mode = 0): Uint8Array {
  const bits = sampleLayout.join('').replaceAll('.', '0').replaceAll('*', '1').padEnd(24, '0');
  const bitmap = [0, 8, 16].map((at) => parseInt(bits.slice(at, at + 8), 2));
  const texts = (...pieces: Piece[]): Piece => pieces.map((piece) => [piece, 0]);
  // The last events use the codes that name no direction: "both down", and from version 3 "left changed".
  const codeOf = (kind: Kind, i: number): number =>
    i === EVENTS.length - 2 ? 9 : i === EVENTS.length - 1 && version >= 3 ? 10 : KINDS.indexOf(kind) + 1;
  const header = [
    version,
    0xe0,
    version >= 3 ? [0] : [],
    HEIGHT,
    WIDTH,
    uint(2, MINES.length),
    32,
    uint(2, mode),
    uint(2, 2),
  ];
  if (version < 4) {
    return bytesOf(
      [
        header,
        uint(3, END_MS),
        texts('Sample', name, '', '', '1', '2', 'XX'),
        version >= 2 ? texts('id') : [],
        bitmap,
      ],
      EVENTS.map(([ms, kind, x, y], i) => [codeOf(kind, i), uint(3, ms), uint(2, 2 * x), uint(2, 2 * y)]),
      version === 0 ? 255 : [0, filler(32)],
    );
  }
  const events = EVENTS.map(([ms, kind, x, y], i) => {
    const [lastMs, , lastX, lastY] = EVENTS[i - 1] ?? [0, '', 0, 0];
    return [
      255,
      uint(2, ms - lastMs),
      codeOf(kind, i),
      0,
      uint(2, 2 * (x - lastX)),
      uint(2, 2 * (y - lastY)),
    ];
  });
  return bytesOf(
    [header, uint(4, END_MS), 'XX', filler(16), texts('Sample', name, '', ''), counted(2, 'id'), bitmap],
    [
      uint(2, 1),
      texts('pace'),
      [111, 0, 0, 4],
      [200, 0, uint(2, 10_000), filler(8)],
      [201, 0, uint(2, 10_000), texts('x')],
    ],
    [events, [82, 0], 0, counted(2, filler(4))],
  );
}

export const rawvfText = [
  'RawVF_Version: Rev6',
  'Player: Ann',
  `Width: ${WIDTH}`,
  `Height: ${HEIGHT}`,
  `Mines: ${MINES.length}`,
  'Marks: Off',
  'Board:',
  ...sampleLayout.map((row) => row.replaceAll('.', '0')),
  'Events:',
  '0.000 start',
  ...EVENTS.map(([ms, kind, x, y]) => `${(ms / 1000).toFixed(3)} ${kind} (${x} ${y})`),
  'number1 6 1',
  'won',
  '',
].join('\n');

export const mbfFile = bytesOf(board(0));
export const mineText = '6x3x2\n0001FH\n110111\nM10000\n';

/** The sample game under a file name for each format and version. */
export const replayFiles: Record<string, Uint8Array> = {
  '0.45.avf': avfFile(45),
  '0.52.avf': avfFile(52),
  '1.rmv': rmvFile(1),
  '2.rmv': rmvFile(2),
  'older.mvf': plainMvfFile('older'),
  '0.76.mvf': plainMvfFile('0.76'),
  '0.96.mvf': plainMvfFile('0.96'),
  '0.97.mvf': shuffledMvfFile('0.97'),
  'modified.mvf': shuffledMvfFile('modified'),
  'headless.mvf': shuffledMvfFile('headless'),
  '2007.mvf': shuffledMvfFile('2007'),
  ...Object.fromEntries([0, 1, 2, 3, 4].map((version) => [`${version}.evf`, evfFile(version)])),
  '6.rawvf': bytesOf(rawvfText),
};
