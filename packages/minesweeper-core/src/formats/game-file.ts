import { invalid, MinesweeperError } from '../board/errors.ts';
import { MAX_FILE_SIZE } from '../game/envelope.ts';
import { loadGame } from '../game/save.ts';
import type { GameState } from '../game/state.ts';
import type { Replay } from '../replay/replay.ts';
import { isAvf, readAvf } from './avf.ts';
import { decodeText } from './encoding.ts';
import { readEvf } from './evf.ts';
import { readLines } from './lines.ts';
import { bytesOfHex, isMbf, readMbf } from './mbf.ts';
import { isMine, readMine, type FilePosition } from './mine.ts';
import { isMvf, readMvf } from './mvf.ts';
import { isPlainLayout, readPlainLayout } from './plain-layout.ts';
import { isRawvf, readRawvf } from './rawvf.ts';
import { isRmv, readRmv } from './rmv.ts';
import { loadReplay } from './saved-replay.ts';

/** What a file holds. */
export type GameFile =
  | { kind: 'replay'; replay: Replay }
  | { kind: 'layout'; layout: string[] }
  | { kind: 'position'; position: FilePosition }
  | { kind: 'save'; state: GameState };

type Reading = () => GameFile;

const FORMATS = 'AVF, RMV, MVF, EVF, RAWVF, MBF, ABF, .mine, a layout drawn with "*" and ".", or a save';

/**
 * Reads a replay, a layout, a position or a save. The extension chooses the reader, unless the content is
 * plainly of another format. Whatever the bytes, it returns or throws a `MinesweeperError`.
 */
export function readGameFile(bytes: Uint8Array, fileName: string): GameFile {
  if (!ArrayBuffer.isView(bytes)) throw invalid('invalid-option', 'bytes', 'a Uint8Array', bytes);
  if (typeof fileName !== 'string') throw invalid('invalid-option', 'fileName', 'a string', fileName);
  if (bytes.length === 0) throw new MinesweeperError('unknown-format', 'The file is empty.');
  if (bytes.length > MAX_FILE_SIZE) {
    throw invalid('too-large', 'The size of the file', `at most ${MAX_FILE_SIZE} bytes`, bytes.length);
  }

  const named = byExtension(
    bytes,
    fileName
      .slice(fileName.lastIndexOf('.') + 1)
      .trim()
      .toLowerCase(),
  );
  try {
    if (named) return named();
  } catch (error) {
    const recognised = error instanceof MinesweeperError && error.code !== 'too-large' && byContent(bytes);
    if (!recognised) throw error;
    return recognised();
  }
  const recognised = byContent(bytes);
  if (recognised) return recognised();
  throw new MinesweeperError(
    'unknown-format',
    `Neither the name nor the content of the file is that of ${FORMATS}.`,
  );
}

function byExtension(bytes: Uint8Array, extension: string): Reading | undefined {
  switch (extension) {
    case 'avf':
      return () => replayFile(readAvf(bytes));
    case 'rmv':
      return () => replayFile(readRmv(bytes));
    case 'mvf':
      return () => replayFile(readMvf(bytes));
    case 'evf':
      return () => replayFile(readEvf(bytes));
    case 'rawvf':
      return () => replayFile(readRawvf(decodeText(bytes)));
    case 'mbf':
    case 'abf':
      return () => ({ kind: 'layout', layout: readMbf(bytes) });
    case 'mine':
      return () => ({ kind: 'position', position: readMine(decodeText(bytes)) });
    default:
      return undefined;
  }
}

function byContent(bytes: Uint8Array): Reading | undefined {
  if (isRmv(bytes)) return byExtension(bytes, 'rmv');
  if (isMbf(bytes)) return byText(bytes) ?? byExtension(bytes, 'mbf');
  if (isMvf(bytes)) return byExtension(bytes, 'mvf');
  return byText(bytes) ?? (isAvf(bytes) ? byExtension(bytes, 'avf') : asEvf(bytes));
}

/** EVF has no signature, but so strict a structure that nothing else reads to its end. */
function asEvf(bytes: Uint8Array): Reading | undefined {
  try {
    const file = replayFile(readEvf(bytes));
    return () => file;
  } catch (error) {
    if (error instanceof MinesweeperError) return undefined;
    throw error;
  }
}

function byText(bytes: Uint8Array): Reading | undefined {
  const text = decodeText(bytes);
  // Binary files have zeros from their first bytes on, and may start with any character.
  if (text.slice(0, 256).includes('\0')) return undefined;
  const firstLine = readLines('Text', text).next() ?? '';
  if (firstLine.startsWith('{')) {
    const isReplay = /"format"\s*:\s*"minesweeper-replay"/.test(text);
    return () => (isReplay ? replayFile(loadReplay(text)) : { kind: 'save', state: loadGame(text) });
  }
  if (isMine(firstLine)) return byExtension(bytes, 'mine');
  if (isRawvf(text)) return byExtension(bytes, 'rawvf');
  const unhexed = bytesOfHex(text);
  if (unhexed) return byExtension(unhexed, 'mbf');
  return isPlainLayout(firstLine, text)
    ? () => ({ kind: 'layout', layout: readPlainLayout(text) })
    : undefined;
}

function replayFile(replay: Replay): GameFile {
  return { kind: 'replay', replay };
}
