import { gameLayout, saveGame } from 'minesweeper-core';
import { writeMbf, writeMine, writeRawvf, type Replay } from 'minesweeper-core/replay';
import { useMemo, type ReactElement } from 'react';
import { Downloads } from '../../ui/Downloads.tsx';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { useStore } from '../../state/store.ts';
import { safeStart, table } from '../../session/session.ts';
import { markTried } from '../../storage/board-marks.ts';
import { useWords } from '../../i18n/language.ts';
import { writeLink } from '../../model/link.ts';

/** The link to the board on the table, and its files. */
export function ShareScreen({ replay }: { replay: () => Replay }): ReactElement {
  const words = useWords();
  const session = useStore(table);
  const { state } = session;
  const layout = useMemo(() => gameLayout(state), [state]);

  const link = useMemo(() => {
    if (!layout) return undefined;
    const y = layout.findIndex((row) => row.includes('.'));
    const fragment = writeLink(state, {
      layout,
      start: safeStart(session) ?? { x: layout[y].indexOf('.'), y },
    });
    return fragment && new URL(fragment, location.href).href;
  }, [session, state, layout]);

  // Following your own link is a second try.
  const takeLink = (): void => {
    if (state.view.status !== 'ready') markTried(state);
  };

  return (
    <div className="share">
      <section>
        <h3>{words.link}</h3>
        {link && (
          <div className="row" onFocus={takeLink}>
            <input readOnly aria-label={words.link} value={link} onFocus={({ target }) => target.select()} />
            <CopyButton text={link} />
          </div>
        )}
        <p className="quiet">{link ? words.linkHelp : layout ? words.linkTooLong : words.noLinkYet}</p>
      </section>
      <Downloads
        save={() => saveGame(state)}
        rawvf={layout && (() => writeRawvf(replay()))}
        mbf={layout && (() => writeMbf(layout))}
        mine={() => writeMine(state.view)}
      />
    </div>
  );
}
