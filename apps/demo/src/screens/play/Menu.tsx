import type { Game } from 'minesweeper-react';
import type { MouseEvent, ReactElement } from 'react';
import { useWords } from '../../i18n/language.ts';
import { openFile } from '../../session/open-file.ts';
import { useSession } from '../../session/session.ts';
import { isMenuOpen } from '../../state/menu.ts';
import '../../styles/menu.css';
import { Dialog } from '../../ui/Dialog.tsx';
import { Notices } from '../../ui/Messages.tsx';
import { Footer, GameTools, LevelPicker, ModePicker, SiteNav, UnfinishedLink } from './page.ts';

function close(): void {
  isMenuOpen.set(false);
}

// The button that asks for a file has to stay until the file is chosen.
function onClick({ target }: MouseEvent): void {
  if (target instanceof Element && target.closest('button:enabled:not(:has(+ input))')) close();
}

function onFile(file: File): void {
  close();
  openFile(file);
}

/** The controls that a full-screen board has no room for. A choice closes it. */
export function Menu({ game }: { game: Game }): ReactElement {
  const words = useWords();
  const session = useSession();
  return (
    <Dialog title={words.title} size="narrow" onClose={close}>
      <Notices />
      <div className="menu" role="presentation" onClick={onClick} onChange={close}>
        <LevelPicker session={session} />
        <ModePicker session={session} />
        <UnfinishedLink session={session} />
        <div role="group" aria-label={words.tools} className="toolbar">
          <GameTools game={game} help={session.help} />
        </div>
        <SiteNav />
        <Footer onFile={onFile} />
      </div>
    </Dialog>
  );
}
