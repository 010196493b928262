// Minesweeper Arbiter's replays.
import { createReplay, type Replay } from '../replay/replay.ts';
import type { EventType } from '../replay/script.ts';
import { RANKED_LEVELS } from '../stats/ranked-levels.ts';
import { readBytes, readMines, type ByteReader } from './bytes.ts';
import { latin1, type NameDecoder } from './encoding.ts';
import { checkEventCount, checkFileSize, createEventList } from './source.ts';
import type { BoardSize } from '../board/size.ts';

const EVENT_CODES: Partial<Record<number, EventType>> = {
  1: 'move',
  3: 'leftDown',
  5: 'leftUp',
  9: 'rightDown',
  11: 'shiftLeftDown',
  17: 'rightUp',
  21: 'leftUp',
  33: 'middleDown',
  65: 'middleUp',
  145: 'rightUp',
  193: 'middleUp',
};
const EVENT_LENGTH = 8;
const FIRST_LEVEL = 3;
const CUSTOM_LEVEL = 6;
const MARKS_ON = 17;
const MARKS_OFF = 127;
const FOOTER_LENGTH = 1024;
const LONGEST_HEADER = 1024;

interface Header {
  questionMarks: boolean;
  eventsAt: number;
}

/** Whether the file ends as Arbiter's do. */
export function isAvf(bytes: Uint8Array): boolean {
  return latin1(bytes.subarray(-FOOTER_LENGTH)).includes('Minesweeper Arbiter');
}

/** Reads an AVF file. */
export function readAvf(bytes: Uint8Array, decodeName: NameDecoder): Replay {
  const reader = readBytes('AVF', bytes);
  reader.take(5);
  const layout = readMines(reader, readLevel(reader), 1, 'row');
  const rest = bytes.subarray(reader.offset, reader.offset + LONGEST_HEADER);
  const header = walkHeader(rest) ?? searchHeader(rest);
  if (!header) throw reader.error('no summary of the game follows the mines');
  reader.take(header.eventsAt);
  checkEventCount(reader, (reader.left() - FOOTER_LENGTH) / EVENT_LENGTH);

  const list = createEventList(reader);
  for (;;) {
    const [code, xHigh, secondsLow, xLow, hundredths, yHigh, secondsHigh, yLow] = reader.take(EVENT_LENGTH);
    const seconds = secondsHigh * 256 + secondsLow;
    if (seconds === 0) break;
    const type = EVENT_CODES[code];
    if (!type) throw reader.error(`the event code ${code} is unknown`);
    list.add(type, (seconds - 1) * 1000 + hundredths * 10, xHigh * 256 + xLow, yHigh * 256 + yLow);
  }

  const footer = reader.take(reader.left()).subarray(-FOOTER_LENGTH);
  if (!isAvf(footer)) throw reader.error('the file ends early, before the name of the program');
  return createReplay({
    layout,
    player: decodeName(nameIn(footer)),
    questionMarks: header.questionMarks,
    events: list.events,
  });
}

function readLevel(reader: ByteReader): BoardSize {
  const level = reader.uint(1);
  if (level < FIRST_LEVEL || level > CUSTOM_LEVEL) throw reader.error(`the level is ${level}, not 3 to 6`);
  if (level < CUSTOM_LEVEL) return RANKED_LEVELS[level - FIRST_LEVEL];
  return checkFileSize(reader, {
    width: reader.uint(1) + 1,
    height: reader.uint(1) + 1,
    mines: reader.uint(2),
  });
}

/** Steps over the fields between the mines and the events, as they are from version 0.49 on. */
function walkHeader(bytes: Uint8Array): Header | undefined {
  let at = 0;
  const skipCheckNumber = (): void => {
    while (bytes[at] >= 3 && bytes[at] <= 12) at++;
  };
  skipCheckNumber();
  const [eventCountLength, countryLength] = [4, 1];
  at += eventCountLength + countryLength;
  at += 1 + bytes[at];
  skipCheckNumber();
  const marks = bytes[at];
  const summary = bytes.subarray(at + 2, at + 2 + bytes[at + 1]);
  if ((marks !== MARKS_ON && marks !== MARKS_OFF) || !/^\[.*\]$/.test(latin1(summary))) return undefined;
  // The first event's code looks like a digit of the summary's check number, so that has to be worked out.
  const checkNumber = summary.reduce((sum, byte, i) => sum + byte * (i + 1), 0);
  return {
    questionMarks: marks === MARKS_ON,
    eventsAt: at + 2 + summary.length + String(checkNumber).length,
  };
}

/** Finds the summary of an older version by its look, and the first event by its place and time. */
function searchHeader(bytes: Uint8Array): Header | undefined {
  const summary = /\[[0-3]\|[^\]]*\]/.exec(latin1(bytes));
  if (!summary) return undefined;
  for (let at = summary.index + summary[0].length; at < bytes.length; at++) {
    if (bytes[at + 1] <= 1 && bytes[at + 2] === 1) {
      return { questionMarks: bytes[summary.index - 2] === MARKS_ON, eventsAt: at };
    }
  }
  return undefined;
}

/** The line before the last. Counting from the front would trip over carriage returns in the checksum. */
function nameIn(footer: Uint8Array): Uint8Array {
  const text = latin1(footer);
  const end = text.lastIndexOf('\r', text.lastIndexOf('Minesweeper Arbiter'));
  return footer.subarray(text.lastIndexOf('\r', end - 1) + 1, Math.max(end, 0));
}
