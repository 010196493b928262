import type { KeyboardEvent, ReactElement } from 'react';
import { closeScreens, place } from '../../session/navigation.ts';
import { useSession, withHelp } from '../../session/session.ts';
import { useSettings } from '../../session/settings.ts';
import { question } from '../../state/question.ts';
import { useStore } from '../../state/store.ts';
import { onFirstUse } from '../../ui/on-first-use.tsx';
import { FullLayout } from './FullLayout.tsx';
import { usePage } from './usePage.ts';
import { usePlayersPlace } from './usePlayersPlace.ts';
import { canHint, useSessionGame } from './useSessionGame.ts';

const Dialogs = onFirstUse(async () => (await import('../Dialogs.tsx')).Dialogs, closeDialogs);

function closeDialogs(): Promise<void> {
  question.get()?.answer(false);
  return closeScreens();
}

/** On a keyboard without Latin letters, it is the key in the place of H. */
function isHintKey({ key, code, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return !ctrlKey && !metaKey && !altKey && (key > '~' ? code === 'KeyH' : key.toLowerCase() === 'h');
}

/** The page with the game. The game's keys work wherever on it the focus is. */
export function PlayScreen(): ReactElement {
  const session = useSession();
  const { hints } = useSettings();
  const page = usePage();
  const isAsking = useStore(question) !== undefined;
  const isCovered = useStore(place).screens.length > 0;
  const game = useSessionGame(session, isCovered);
  const board = usePlayersPlace(session.game, isCovered);
  const { view } = game;

  // The hint's key and buttons are the site's own, since the player may have to be asked first.
  function onKeyDown(event: KeyboardEvent<HTMLDivElement>): void {
    if (hints && canHint(view) && isHintKey(event)) void withHelp(game.hint);
    else game.frameProps.onKeyDown?.(event);
  }

  const layout = { session, game, board, isCovered };
  return (
    <>
      <div className={page ? 'page' : 'full'} role="presentation" tabIndex={-1} onKeyDown={onKeyDown}>
        {page ? <page.PageLayout {...layout} /> : <FullLayout {...layout} />}
      </div>
      {(isCovered || isAsking) && <Dialogs game={game} />}
    </>
  );
}
