import type { RecordedGame } from 'minesweeper-react/replay';
import type { MouseEvent, ReactElement } from 'react';
import { useWords } from '../../i18n/language.ts';
import type { Session } from '../../model/session.ts';
import { openFile } from '../../session/open-file.ts';
import '../../styles/menu.css';
import { LevelPicker } from './LevelPicker.tsx';
import { Footer, SiteNav, UnfinishedLink } from './site-links.tsx';
import { GameTools } from './tools.tsx';

interface MenuProps {
  session: Session;
  game: RecordedGame;
  onClose: () => void;
}

/** The controls that a full-screen board has no room for. A choice closes it. */
export function Menu({ session, game, onClose }: MenuProps): ReactElement {
  const words = useWords();

  // The button that asks for a file has to stay until the file is chosen.
  function onClick({ target }: MouseEvent): void {
    if (target instanceof Element && target.closest('button:enabled:not(:has(+ input))')) onClose();
  }

  function onFile(file: File): void {
    onClose();
    openFile(file);
  }

  return (
    <div className="menu" role="presentation" onClick={onClick}>
      <LevelPicker session={session} />
      <UnfinishedLink session={session} />
      <div role="group" aria-label={words.tools} className="toolbar">
        <GameTools game={game} help={session.help} />
      </div>
      <SiteNav />
      <Footer onFile={onFile} />
    </div>
  );
}
