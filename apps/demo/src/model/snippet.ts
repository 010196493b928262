import { levelOf } from './levels.ts';
import { optionsOf, type Settings } from '../storage/settings.ts';

/** The JSX for a game with these settings. It names only what differs from the component's defaults. */
export function snippetOf(settings: Settings, isChinese: boolean): string {
  const { size, theme, cellSize, firstClick, questionMarks, clickToChord, winByFlags, hints, probabilities } =
    settings;
  const level = levelOf(size);
  const props = [
    level
      ? `difficulty="${level}"`
      : `difficulty={{ width: ${size.width}, height: ${size.height}, mines: ${size.mines} }}`,
    theme !== 'classic' && `theme="${theme}"`,
    firstClick !== 'opening' && `firstClick="${firstClick}"`,
    !questionMarks && 'questionMarks={false}',
    !clickToChord && 'clickToChord={false}',
    winByFlags && 'winByFlags',
    optionsOf(settings).noGuess && 'noGuess',
    hints && 'hints',
    probabilities && 'probabilities',
    isChinese && 'labels={zhCN}',
    cellSize !== 'fit' && `style={{ '--ms-cell-size': '${cellSize}px' } as React.CSSProperties}`,
  ].filter(Boolean);

  return [
    "import { Minesweeper } from 'minesweeper-react';",
    ...(isChinese ? ["import { zhCN } from 'minesweeper-react/locales';"] : []),
    '',
    props.length > 2 ? `<Minesweeper\n  ${props.join('\n  ')}\n/>` : `<Minesweeper ${props.join(' ')} />`,
  ].join('\n');
}
