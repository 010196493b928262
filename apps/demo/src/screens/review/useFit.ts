import type { AppearanceProps } from 'minesweeper-react';
import { useIsSmallScreen } from '../../ui/useIsSmallScreen.ts';

/** How a board in a screen takes its room. */
export function useFit(): AppearanceProps {
  return useIsSmallScreen() ? { fit: 'contain', turn: 'auto', zoom: true } : { fit: 'width' };
}
