import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { saveGame, type GameState } from 'minesweeper-core';
import { complaintAbout, openFile, pathOf } from './file.ts';
import { Complaint } from './output.ts';

/** Writes the game as a save, with its clock read at `now`. It replaces an earlier save, and no other file. */
export async function writeSave(name: string, game: GameState, now: number): Promise<void> {
  if (existsSync(pathOf(name)) && !(await isSave(name))) {
    throw new Complaint(`${name}: The file exists and is not a save. Choose another name.`);
  }
  try {
    await writeFile(pathOf(name), `${saveGame(game, now)}\n`);
  } catch (error) {
    throw complaintAbout(name, 'written', error);
  }
}

async function isSave(name: string): Promise<boolean> {
  try {
    return (await openFile(name)).kind === 'save';
  } catch (error) {
    if (error instanceof Complaint) return false;
    throw error;
  }
}
