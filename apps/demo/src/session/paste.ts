// Boards that are pasted into the analysis board.
import { MinesweeperError } from 'minesweeper-core';
import { readPositionCode } from '../model/position-link.ts';
import { notice, reportFailedLoad } from '../state/notices.ts';
import { analyse } from './analysis.ts';
import { openBytes } from './files.ts';

export type LinkProblem = 'badLink' | 'newerLink';

/** Opens a pasted text, or returns why it is no board. The position on the board then stays. */
export async function openText(text: string): Promise<MinesweeperError | LinkProblem | undefined> {
  const code = /[#/]analyse=(\S+)/.exec(text)?.[1];
  if (code === undefined) return tryToOpen(new TextEncoder().encode(text), '');
  const position = readPositionCode(code);
  if (typeof position !== 'object') return position === 'newer' ? 'newerLink' : 'badLink';
  analyse({ position, source: { kind: 'position', size: position } });
  return undefined;
}

/** Opens a file's or a text's bytes, or returns why they are no board. */
export async function tryToOpen(
  bytes: Uint8Array,
  fileName: string,
  mines?: number,
): Promise<MinesweeperError | undefined> {
  try {
    notice.set(undefined);
    await openBytes(bytes, fileName, mines);
  } catch (error) {
    if (error instanceof MinesweeperError) return error;
    reportFailedLoad();
  }
  return undefined;
}
