// Minesweeper Clone's replays, which store samples of the buttons that are held, not presses and releases.
import { createReplay, type Replay } from '../replay/replay.ts';
import type { ReplayEvent } from '../replay/script.ts';
import { readBytes, readMines, readSize, type ByteReader } from './bytes.ts';
import type { NameDecoder } from './encoding.ts';
import { checkEventCount, createEventList } from './source.ts';

interface Sample {
  timeMs: number;
  x: number;
  y: number;
  left: boolean;
  right: boolean;
  middle: boolean;
}

const BUTTONS = ['left', 'right', 'middle'] as const;
const NO_BUTTON = { left: false, right: false, middle: false };
const CHECKSUM_LENGTH = 32;
const NAME_LENGTH = 100;
const SPACE = 32;

/** Whether the file starts as Clone's do from version 0.97 on. */
export function isMvf(bytes: Uint8Array): boolean {
  return bytes[0] === 0x11 && bytes[1] === 0x4d;
}

/** Reads an MVF file of any version. */
export function readMvf(bytes: Uint8Array, decodeName: NameDecoder): Replay {
  const reader = readBytes('MVF', bytes);
  if (bytes[0] === 0 && bytes[1] === 0) return readShuffled(reader, 7, '0.97', decodeName);
  if (!isMvf(bytes)) return readPlain(reader, bytes, decodeName);
  reader.take(27);
  const yearDigit = String.fromCharCode(reader.uint(1));
  if (yearDigit === '5' || yearDigit === '8') return readShuffled(reader, 74, '0.97', decodeName);
  if (yearDigit === '6' || yearDigit === '7') return readShuffled(reader, 71, '2006', decodeName);
  throw reader.error('the version is unknown', 'unsupported-file');
}

function readShuffled(
  reader: ByteReader,
  bodyAt: number,
  version: '0.97' | '2006',
  decodeName: NameDecoder,
): Replay {
  const isOld = version === '0.97';
  const [dateAndLevel, time, storedFigures] = [8, 3, isOld ? 10 : 0];
  reader.take(bodyAt + dateAndLevel - reader.offset);
  const mode = reader.uint(1);
  reader.take(time + storedFigures);
  const questionMarks = reader.uint(1) !== 0;
  const layout = readMines(reader, readSize(reader), 1);
  const player = decodeName(reader.counted(1));
  const sampleLength = isOld ? 5 : 6;
  const order = bitOrder(reader.uint(2), sampleLength);
  const count = reader.uint(3);
  checkEventCount(reader, count);

  const samples: Sample[] = [];
  while (samples.length < count) {
    const sample = reader.take(sampleLength);
    const bits = (first: number, length: number): number =>
      order
        .slice(first, first + length)
        .reduceRight((value, at) => value * 2 + ((sample[at >> 3] >> (at & 7)) & 1), 0);
    samples.push({
      right: bits(0, 1) === 1,
      middle: bits(1, 1) === 1,
      left: bits(2, 1) === 1,
      y: isOld ? bits(3, 9) : bits(3, 11) - 32,
      x: isOld ? bits(12, 9) : bits(14, 11) - 32,
      timeMs: isOld ? bits(21, 7) * 10 + bits(28, 10) * 1000 : bits(25, 22),
    });
  }
  reader.take(CHECKSUM_LENGTH);
  const assisted = mode === 3 || mode === 4;
  return createReplay({ layout, player, assisted, questionMarks, events: eventsOf(reader, samples) });
}

/** For each bit of a sample, where the file keeps it: the places of a key's digits, sorted by digit. */
export function bitOrder(key: number, sampleLength: number): number[] {
  const { sqrt, sin, cos } = Math;
  const [a, b] = [sqrt(key), sqrt(key + 1000)];
  const [c, d] = [sqrt(a + 1000), sqrt(b + 1000)];
  const digits = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)]
    .map((value) =>
      String(Math.round(Math.abs(value) * 1e8))
        .padStart(8, '0')
        .slice(0, 8),
    )
    .join('');
  const places = Array.from({ length: 8 * sampleLength }, (_, place) => place);
  return places.toSorted((p, q) => Number(digits[p]) - Number(digits[q]));
}

/** Versions up to 0.96, which state no count: the samples run up to a trailer. */
function readPlain(reader: ByteReader, bytes: Uint8Array, decodeName: NameDecoder): Replay {
  const layout = readMines(reader, readSize(reader), 0);
  const questionMarks = reader.uint(1) !== 0;
  const trailerLength = trailerLengthOf(bytes);
  const count = Math.floor((reader.left() - trailerLength) / 8);
  if (count < 1) throw reader.error('the file ends early');
  checkEventCount(reader, count);
  const readTime = (from: ByteReader): number => from.uint(2) * 1000 + from.uint(1) * 10;

  const trailer = readBytes('MVF', bytes);
  trailer.take(bytes.length - trailerLength);
  const endMs = readTime(trailer);
  const player = trailer.left() > NAME_LENGTH ? decodeName(trailer.take(NAME_LENGTH)) : '';

  const samples: Sample[] = [];
  while (samples.length < count) {
    const [timeMs, held, x, y] = [readTime(reader), reader.uint(1), reader.uint(2), reader.uint(2)];
    if (timeMs > endMs || timeMs < (samples.at(-1)?.timeMs ?? 0)) break;
    samples.push({ timeMs, x, y, left: (held & 1) > 0, middle: (held & 2) > 0, right: (held & 4) > 0 });
  }
  const last = samples.at(-1);
  // With no signature and no count, this is all that tells a whole file from a part of one.
  if (!last || endMs - last.timeMs > 1000)
    throw trailer.error('the samples stop before the stated end of the game');
  samples.push({ ...last, ...NO_BUTTON });
  return createReplay({ layout, player, questionMarks, events: eventsOf(reader, samples) });
}

function trailerLengthOf(bytes: Uint8Array): number {
  if (bytes.at(-22) === 0 && bytes.at(-1) === 0) return 125;
  return bytes.subarray(-13, -10).every((byte) => byte === SPACE) ? 113 : 13;
}

function eventsOf(reader: ByteReader, samples: readonly Sample[]): readonly ReplayEvent[] {
  const list = createEventList(reader);
  let last: Sample = { timeMs: 0, x: NaN, y: NaN, ...NO_BUTTON };
  for (const sample of samples) {
    const { timeMs, x, y } = sample;
    if (x !== last.x || y !== last.y) list.add('move', timeMs, x, y);
    for (const button of BUTTONS)
      if (sample[button] && !last[button]) list.add(`${button}Down`, timeMs, x, y);
    for (const button of BUTTONS) if (!sample[button] && last[button]) list.add(`${button}Up`, timeMs, x, y);
    last = sample;
  }
  return list.events;
}
