import type { GameState } from 'minesweeper-core';
import { saveReplay, writeMbf, writeRawvf } from 'minesweeper-core/replay';
import { GameReview, ReplayPlayer } from 'minesweeper-react/replay';
import type { ReactElement } from 'react';
import { useScreenWords } from '../../i18n/screen-words.ts';
import type { Screen } from '../../model/address.ts';
import { analyseView } from '../../session/analysis.ts';
import { closeScreens, replaceScreen } from '../../session/navigation.ts';
import { openGame } from '../../session/session.ts';
import { useReplay } from '../../session/useReplay.ts';
import { Downloads } from '../../ui/Downloads.tsx';
import { useFit } from './useFit.ts';

async function playFrom(state: GameState): Promise<void> {
  await openGame({ type: 'save', state });
  await closeScreens();
}

/** A recorded game, in the player or under review. */
export function ReplayScreen({ name, id, content }: Screen & { content: unknown }): ReactElement {
  const words = useScreenWords();
  const replay = useReplay(id, content);
  const fit = useFit();
  if (!replay) return <p role="status">{words.loading}</p>;
  if (typeof replay === 'string')
    return <p role="alert">{replay === 'missing' ? words.nothingHere : words.replayUnreadable}</p>;

  return (
    <div className="replay" style={{ '--columns': replay.width, '--rows': replay.height }}>
      {name === 'review' ? (
        <GameReview replay={replay} {...fit} onPlayFrom={playFrom} onAnalyse={analyseView} />
      ) : (
        <>
          <ReplayPlayer replay={replay} {...fit} />
          <button className="primary" onClick={() => replaceScreen({ name: 'review', id })}>
            {words.review}
          </button>
        </>
      )}
      <Downloads
        save={() => saveReplay(replay)}
        rawvf={() => writeRawvf(replay)}
        mbf={() => writeMbf(replay.layout)}
      />
    </div>
  );
}
