import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { MinesweeperError } from 'minesweeper-core';
import { MAX_FILE_SIZE, readGameFile, type GameFile } from 'minesweeper-core/replay';
import { Complaint } from './output.ts';

/** Reads a game file, named from where the command was typed. Throws a complaint that starts with its name. */
export async function openFile(name: string): Promise<GameFile> {
  // npm runs a script in the project's folder, and keeps the user's own in INIT_CWD.
  const path = resolve(process.env.INIT_CWD ?? '.', name);
  try {
    // One byte past the limit tells that a file is too large, even one that never ends.
    const bytes = await buffer(createReadStream(path, { end: MAX_FILE_SIZE }));
    if (bytes.length > MAX_FILE_SIZE)
      throw new Complaint(`${name}: The file is over ${MAX_FILE_SIZE} bytes.`);
    return readGameFile(bytes, name);
  } catch (error) {
    if (error instanceof MinesweeperError) throw new Complaint(`${name}: ${error.message}`);
    const cause = error instanceof Error && 'errno' in error && getSystemErrorMap().get(Number(error.errno));
    throw cause ? new Complaint(`${name}: The file cannot be read: ${cause[1]}.`) : error;
  }
}
