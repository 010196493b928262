// A board from outside can be opened again and again. Only the first try is unassisted.
import { gameLayout, type GameState } from 'minesweeper-core';
import { checksum } from '../model/checksum.ts';
import { trySaving } from '../state/notices.ts';
import { database } from './database.ts';

function fingerprint(state: GameState): string {
  const { width, height, mines } = state.view;
  return `${width}x${height}x${mines} ${checksum(gameLayout(state)?.join('') ?? '')}`;
}

export function markTried(state: GameState): void {
  void trySaving(async () => (await database()).put('tried', true, fingerprint(state)));
}

export async function wasTried(state: GameState): Promise<boolean> {
  try {
    return (await (await database()).getKey('tried', fingerprint(state))) !== undefined;
  } catch {
    return false;
  }
}
