import { HintButton, Minesweeper } from 'minesweeper-react';
import type { KeyboardEvent, ReactElement, ReactNode } from 'react';
import { isOver } from '../../model/game.ts';
import { place } from '../../session/navigation.ts';
import { useSession, withHelp } from '../../session/session.ts';
import { useSettings } from '../../session/settings.ts';
import { useStore } from '../../state/store.ts';
import { Notices } from '../../ui/Messages.tsx';
import { Guidance } from './Guidance.tsx';
import { LevelPicker } from './LevelPicker.tsx';
import { Result } from './Result.tsx';
import { Toolbar } from './Toolbar.tsx';
import { usePlayersPlace } from './usePlayersPlace.ts';
import { canHint, useSessionGame } from './useSessionGame.ts';

/** On a keyboard without Latin letters, it is the key in the place of H. */
function isHintKey({ key, code, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return !ctrlKey && !metaKey && !altKey && (key > '~' ? code === 'KeyH' : key.toLowerCase() === 'h');
}

/** The page with the game. The game's keys work wherever on it the focus is. */
export function PlayScreen({ header, footer }: { header: ReactNode; footer: ReactNode }): ReactElement {
  const session = useSession();
  const { hints, cellSize } = useSettings();
  const isCovered = useStore(place).screens.length > 0;
  const game = useSessionGame(session, isCovered);
  const board = usePlayersPlace(session.game, isCovered);
  const { view } = game;

  // The hint's key and buttons are the site's own, since the player may have to be asked first.
  function onKeyDown(event: KeyboardEvent<HTMLDivElement>): void {
    if (hints && canHint(view) && isHintKey(event)) void withHelp(game.hint);
    else game.frameProps.onKeyDown?.(event);
  }

  return (
    <div className="page" role="presentation" tabIndex={-1} onKeyDown={onKeyDown}>
      {header}
      <main>
        <div className="controls">
          <LevelPicker session={session} />
          <Toolbar game={game} help={session.help} />
        </div>
        <div className="board-room" style={{ '--rows': view.height }}>
          <Minesweeper
            game={game}
            handleRef={board}
            className="game"
            fit={cellSize === 'fit' ? 'width' : 'none'}
            style={
              cellSize === 'fit'
                ? undefined
                : { '--ms-cell-size': `${cellSize}px`, '--ms-cell-min': `${cellSize}px` }
            }
            footer={hints && <HintButton disabled={!canHint(view)} onClick={() => withHelp(game.hint)} />}
          />
        </div>
        {!isCovered && <Notices />}
        {isOver(game.state) && <Result game={game} id={session.game.id} />}
        <Guidance session={session} />
      </main>
      {footer}
    </div>
  );
}
