import type { Game } from 'minesweeper-react';
import type { ReactElement } from 'react';
import { question } from '../state/question.ts';
import { useStore } from '../state/store.ts';
import { QuestionDialog } from '../ui/QuestionDialog.tsx';
import { OpenScreens } from './OpenScreens.tsx';

/** All that is open over the game. It loads with the first of them. */
export function Dialogs({ game }: { game: Game }): ReactElement {
  const asked = useStore(question);
  return (
    <>
      <OpenScreens game={game} />
      {asked && <QuestionDialog {...asked} />}
    </>
  );
}
