import type { GameState } from 'minesweeper-core';
import { saveReplay, writeMbf, writeRawvf, type Replay } from 'minesweeper-core/replay';
import { GameReview, ReplayPlayer } from 'minesweeper-react/replay';
import type { ReactElement } from 'react';
import { screens } from '../../session/navigation.ts';
import { play } from '../../session/session.ts';
import { useWords } from '../../i18n/language.ts';
import { Downloads } from '../../ui/Downloads.tsx';

function playFrom(state: GameState): void {
  screens.set([]);
  void play(state, { kind: 'given' });
}

/** A recorded game, in the player or under review. */
export function ReplayScreen({ replay, isReview }: { replay: Replay; isReview: boolean }): ReactElement {
  const words = useWords();
  return (
    <div className="replay" style={{ '--columns': replay.width, '--rows': replay.height }}>
      {isReview ? <GameReview replay={replay} onPlayFrom={playFrom} /> : <ReplayPlayer replay={replay} />}
      {!isReview && (
        <button className="primary" onClick={() => screens.set([{ name: 'review', replay }])}>
          {words.review}
        </button>
      )}
      <Downloads
        save={() => saveReplay(replay)}
        rawvf={() => writeRawvf(replay)}
        mbf={() => writeMbf(replay.layout)}
      />
    </div>
  );
}
