import type { Hint } from 'minesweeper-core/solver';
import { Minesweeper, useMinesweeper } from 'minesweeper-react';
import { describeHint } from 'minesweeper-react/locales';
import type { ReactElement } from 'react';

export default function HintPanel(): ReactElement {
  const game = useMinesweeper({ noGuess: true, start: { x: 4, y: 4 } });
  const { hint, working, error } = game.help;

  function follow({ wrongFlags, mines, safe }: Hint): void {
    for (const { x, y } of wrongFlags) game.mark(x, y, 'covered');
    for (const { x, y } of mines) game.mark(x, y, 'flag');
    for (const { x, y } of safe) game.reveal(x, y);
  }

  function advice(): string {
    if (error) return error.message;
    if (hint) return describeHint(hint, game.view);
    return working ? 'Thinking…' : 'Stuck? There is always a move that needs no luck.';
  }

  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: 16, alignItems: 'start' }}>
      <Minesweeper game={game} note={null} />
      <aside style={{ width: 220, padding: 16, borderRadius: 12, background: '#8882' }}>
        <strong>Coach</strong>
        <p>{advice()}</p>
        <button onClick={() => (hint ? follow(hint) : game.hint())}>
          {hint ? 'Play it for me' : 'Show me a move'}
        </button>
      </aside>
    </div>
  );
}
