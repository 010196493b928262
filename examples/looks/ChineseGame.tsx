import { Minesweeper } from 'minesweeper-react';
import { zhCN } from 'minesweeper-react/locales';
import type { ReactElement } from 'react';

const labels = { ...zhCN, newGame: '再来一局' };

export default function ChineseGame(): ReactElement {
  return <Minesweeper labels={labels} hints />;
}
