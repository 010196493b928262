import { PositionAnalysis } from 'minesweeper-react/replay';
import type { ReactElement } from 'react';
import * as v from 'valibot';
import { useScreenWords } from '../../i18n/screen-words.ts';
import { useFit } from './useFit.ts';

const positionSchema = v.object({
  width: v.number(),
  height: v.number(),
  mines: v.number(),
  rows: v.array(v.string()),
});

/** A position from a file, with its probabilities and its hint. */
export function PositionScreen({ content }: { content: unknown }): ReactElement {
  const words = useScreenWords();
  const fit = useFit();
  if (!v.is(positionSchema, content)) return <p role="alert">{words.nothingHere}</p>;
  return (
    <div className="replay position" style={{ '--columns': content.width, '--rows': content.height }}>
      <PositionAnalysis position={content} {...fit} />
    </div>
  );
}
