import type { EditorLabels } from './editor.ts';
import type { FindingLabels } from './findings.ts';
import type { GameLabels } from './game.ts';
import type { PuzzleLabels } from './puzzle.ts';
import type { GuessingLabels } from './guessing.ts';
import type { ReplayLabels } from './replay.ts';
import type { RiskLabels } from './risks.ts';
import type { SolverLabels } from './solver.ts';
import type { StepLabels } from './steps.ts';

/** Every word that a player sees or hears. Rows and columns are counted from 1. */
export interface Labels
  extends
    GameLabels,
    SolverLabels,
    StepLabels,
    RiskLabels,
    GuessingLabels,
    ReplayLabels,
    FindingLabels,
    EditorLabels,
    PuzzleLabels {}

/** The words that a part has. Code that loads later brings the English for its own. */
export type PartLabels = GameLabels & Partial<Labels>;
