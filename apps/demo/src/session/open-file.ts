import { MinesweeperError } from 'minesweeper-core';
import { MAX_FILE_SIZE, readGameFile, replayOf, type GameFile } from 'minesweeper-core/replay';
import { notice } from '../state/notices.ts';
import { screens } from './navigation.ts';
import { isOver } from '../model/game.ts';
import { play, playLayout } from './session.ts';

/** Shows what a file holds. A bad one gets its message, and changes nothing else. */
export async function openFile(file: File): Promise<void> {
  screens.set([]);
  if (file.size > MAX_FILE_SIZE) {
    return notice.set(
      (words) => `${words.fileFailed(file.name, 'too-large')} ${words.fileTooLarge(MAX_FILE_SIZE / 1e6)}`,
    );
  }
  try {
    await show(readGameFile(new Uint8Array(await file.arrayBuffer()), file.name));
    notice.set(undefined);
  } catch (error) {
    const code = error instanceof MinesweeperError ? error.code : undefined;
    notice.set(
      (words) => `${words.fileFailed(file.name, code)} ${error instanceof Error ? error.message : ''}`,
    );
  }
}

function show(content: GameFile): Promise<void> | void {
  switch (content.kind) {
    case 'replay':
      return screens.set([{ name: 'replay', replay: content.replay }]);
    case 'position':
      return screens.set([{ name: 'position', position: content.position }]);
    case 'layout':
      return playLayout(content.layout, { kind: 'given' });
    case 'save':
      if (isOver(content.state)) return screens.set([{ name: 'review', replay: replayOf(content.state) }]);
      return play(content.state, { kind: 'given' });
  }
}
