import { Minesweeper } from 'minesweeper-react';
import type { ReactElement } from 'react';

const css = `
  .garden {
    --ms-cell-size: 30px;
    --ms-frame: #e3cfa5;
    --ms-covered: #9cc069;
    --ms-open: #f1e4c6;
    --ms-bevel-light: #fbf6e4;
    --ms-bevel-dark: #6f7440;
    --ms-grid: #cdb98c;
    --ms-digit: #ffc53d;
  }
`;

export default function Garden(): ReactElement {
  return (
    <div className="garden">
      <style>{css}</style>
      <Minesweeper theme="classic" colorScheme="light" />
    </div>
  );
}
