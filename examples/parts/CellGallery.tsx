import { Cell, type CellProps } from 'minesweeper-react';
import type { ReactElement } from 'react';

const gallery: [string, CellProps][] = [
  ['covered', {}],
  ['pressed', { pressed: true }],
  ['flag', { state: 'flag' }],
  ['question', { state: 'question' }],
  ['mine', { state: 'mine' }],
  ['exploded', { state: 'exploded' }],
  ['wrong-flag', { state: 'wrong-flag' }],
  ...Array.from({ length: 9 }, (_, count): [string, CellProps] => [
    `open ${count}`,
    { state: 'open', count },
  ]),
];

export default function CellGallery(): ReactElement {
  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: 16 }}>
      {gallery.map(([name, props]) => (
        <div key={name} style={{ display: 'grid', justifyItems: 'center', gap: 6, width: 76 }}>
          <Cell {...props} />
          <small aria-hidden>{name}</small>
        </div>
      ))}
    </div>
  );
}
