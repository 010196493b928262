import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { useWords } from '../../i18n/language.ts';
import { place } from '../../session/navigation.ts';
import { useSession, withHelp } from '../../session/session.ts';
import { useSettings } from '../../session/settings.ts';
import { useStore } from '../../state/store.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Notices } from '../../ui/Messages.tsx';
import { onFirstUse } from '../../ui/on-first-use.tsx';
import { useIsSmallScreen } from '../../ui/useIsSmallScreen.ts';
import { FullLayout } from './FullLayout.tsx';
import { PageLayout } from './PageLayout.tsx';
import { usePlayersPlace } from './usePlayersPlace.ts';
import { canHint, useSessionGame } from './useSessionGame.ts';

const Menu = onFirstUse(async () => (await import('./Menu.tsx')).Menu);

/** On a keyboard without Latin letters, it is the key in the place of H. */
function isHintKey({ key, code, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return !ctrlKey && !metaKey && !altKey && (key > '~' ? code === 'KeyH' : key.toLowerCase() === 'h');
}

/** The page with the game. The game's keys work wherever on it the focus is. */
export function PlayScreen(): ReactElement {
  const words = useWords();
  const session = useSession();
  const { hints } = useSettings();
  const isSmall = useIsSmallScreen();
  const [isMenuOpen, setIsMenuOpen] = useState(false);
  const isCovered = useStore(place).screens.length > 0 || isMenuOpen;
  const game = useSessionGame(session, isCovered);
  const board = usePlayersPlace(session.game, isCovered);
  const { view } = game;

  // The hint's key and buttons are the site's own, since the player may have to be asked first.
  function onKeyDown(event: KeyboardEvent<HTMLDivElement>): void {
    if (hints && canHint(view) && isHintKey(event)) void withHelp(game.hint);
    else game.frameProps.onKeyDown?.(event);
  }

  const closeMenu = (): void => setIsMenuOpen(false);
  const layout = { session, game, board, isCovered };
  return (
    <>
      <div className={isSmall ? 'full' : 'page'} role="presentation" tabIndex={-1} onKeyDown={onKeyDown}>
        {isSmall ? <FullLayout {...layout} onMenu={() => setIsMenuOpen(true)} /> : <PageLayout {...layout} />}
      </div>
      {isMenuOpen && (
        <Dialog title={words.title} size="narrow" onClose={closeMenu}>
          <Notices />
          <Menu session={session} game={game} onClose={closeMenu} />
        </Dialog>
      )}
    </>
  );
}
