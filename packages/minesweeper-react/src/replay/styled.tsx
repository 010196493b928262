import { createContext, useContext, type ReactElement, type ReactNode } from 'react';
import type { Labels } from '../locales/labels.ts';
import { findingLabels, type FindingLabels } from '../locales/findings.ts';
import { replayLabels, type ReplayLabels } from '../locales/replay.ts';
import { solverLabels } from '../locales/solver.ts';
import { MinesweeperProvider, useAppearance } from '../parts/appearance.tsx';
import type { AppearanceProps } from '../parts/props.ts';
import { Stylesheet } from '../parts/Stylesheet.tsx';
import { replaySheet } from '../styles/replay-sheet.ts';

const IsStyled = createContext(false);

/** The words of the replay parts, with none left out. */
export type AllLabels = Labels & Required<ReplayLabels & FindingLabels>;

/** All the words, with English for those that the user did not give. */
export function useLabels(props?: AppearanceProps): AllLabels {
  return { ...solverLabels, ...replayLabels, ...findingLabels, ...useAppearance(props).labels };
}

/** Gives the parts inside it an appearance and the styles of replays, once. */
export function Styled({ children, ...props }: AppearanceProps & { children: ReactNode }): ReactElement {
  const appearance = useAppearance(props);
  const isStyled = useContext(IsStyled);
  return (
    <MinesweeperProvider {...props}>
      {!isStyled && <Stylesheet css={replaySheet} appearance={appearance} />}
      <IsStyled.Provider value>{children}</IsStyled.Provider>
    </MinesweeperProvider>
  );
}
