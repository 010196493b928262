import type { BoardSize } from '../board/size.ts';

/** The levels that the rankings know. Their beginner board is smaller than this game's. */
export const RANKED_LEVELS = [
  { name: 'Beginner', width: 8, height: 8, mines: 10, stnbFactor: 36 },
  { name: 'Intermediate', width: 16, height: 16, mines: 40, stnbFactor: 162 },
  { name: 'Expert', width: 30, height: 16, mines: 99, stnbFactor: 435 },
] as const;

/** The ranked level of this size, if there is one. */
export function rankedLevel({ width, height, mines }: BoardSize): (typeof RANKED_LEVELS)[number] | undefined {
  return RANKED_LEVELS.find(
    (level) => level.width === width && level.height === height && level.mines === mines,
  );
}
