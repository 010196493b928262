import { Board, Button, Frame, PauseNotice, useMinesweeper } from 'minesweeper-react';
import type { ReactElement } from 'react';

export default function NoticeOverABoard(): ReactElement {
  const game = useMinesweeper({ seed: 1 });
  return (
    <Frame {...game.frameProps} footer={<Button onClick={game.pause}>Pause</Button>}>
      <Board {...game.boardProps} />
      <PauseNotice {...game.pauseNoticeProps} />
    </Frame>
  );
}
