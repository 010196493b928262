/** What a cell shows, as its `data-state`. */
export type CellState = 'covered' | 'flag' | 'question' | 'open' | 'mine' | 'exploded' | 'wrong-flag';

const STATES: Record<string, CellState | undefined> = {
  F: 'flag',
  '?': 'question',
  '*': 'mine',
  X: 'exploded',
  '!': 'wrong-flag',
};

/** The state that a character of a view stands for. */
export function stateOf(cell: string): CellState {
  return cell >= '0' && cell <= '8' ? 'open' : (STATES[cell] ?? 'covered');
}
