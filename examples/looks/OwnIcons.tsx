import { Minesweeper, type Icons } from 'minesweeper-react';
import type { ReactElement } from 'react';

const icons: Icons = {
  flag: (
    <svg viewBox="0 0 24 24">
      <path d="M12 23 6 13a7.5 7.5 0 1 1 12 0Z" fill="#d6336c" />
      <circle cx="12" cy="8.5" r="3" fill="#fff" />
    </svg>
  ),
  mine: (
    <svg viewBox="0 0 24 24">
      <path d="M14 1 4 14h7l-1 9 10-13h-7Z" fill="currentColor" />
    </svg>
  ),
  smile: ':)',
  worried: ':o',
  won: ':D',
  lost: ':(',
};

export default function OwnIcons(): ReactElement {
  return <Minesweeper icons={icons} layout={['......*', '.......', '......*', '*......']} />;
}
