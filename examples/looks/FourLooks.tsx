import { Board, Minesweeper, MinesweeperProvider } from 'minesweeper-react';
import type { ReactElement } from 'react';

const looks = [
  { theme: 'classic', colorScheme: 'light' },
  { theme: 'classic', colorScheme: 'dark' },
  { theme: 'modern', colorScheme: 'light' },
  { theme: 'modern', colorScheme: 'dark' },
] as const;

export default function FourLooks(): ReactElement {
  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: 16 }}>
      {looks.map((look) => (
        <div key={look.theme + look.colorScheme} style={{ display: 'grid', gap: 16, justifyItems: 'center' }}>
          <MinesweeperProvider {...look}>
            <Minesweeper />
            <Board rows={['12345678F', '0.?*X!...']} readOnly />
          </MinesweeperProvider>
        </div>
      ))}
    </div>
  );
}
