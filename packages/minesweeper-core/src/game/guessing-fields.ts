// The fields in which saves and replays hold `guessing`, `logic` and what came of them. They need version 2.
import type { GameAction } from './actions.ts';
import type { FieldValues } from './envelope.ts';
import { GUESS_GRADES } from './guesses.ts';
import { KINDS } from './log.ts';
import type { GameOptions } from './options.ts';
import type { GameState, Guess } from './state.ts';
import { encodeMines, encodeVarints } from './varints.ts';

/** The options that say what part logic and luck have in a game. */
export type Rules = Pick<GameOptions, 'guessing' | 'logic'>;

/** A save stores what waits as its place in this list. The clock's own actions are left out, as a save is paused. */
export const WAITING_KINDS = [...KINDS, 'mark', 'undo'] as const;

/** The fields of the rules that differ from the defaults. */
export function ruleFields({ guessing = 'luck', logic = 'any' }: Rules): FieldValues {
  return {
    ...(guessing !== 'luck' && { version: 2, guessing }),
    ...(logic !== 'any' && { version: 2, logic }),
  };
}

/** The fields of a game's rules, of its guesses with each move of the mines, and of the actions that wait. */
export function guessingFields({ options, guesses, queue, view }: GameState): FieldValues {
  const waiting = queue?.flatMap((action) => encodeWaiting(action, view.width));
  return {
    ...ruleFields(options),
    guesses: guesses?.map(encodeGuess).join(' '),
    waiting: waiting?.join(' '),
  };
}

function encodeGuess({ move, grade, uncovered }: Guess): string {
  const head = encodeVarints([move * GUESS_GRADES.length + GUESS_GRADES.indexOf(grade)]);
  return uncovered ? `${head}.${encodeMines(uncovered)}` : head;
}

function encodeWaiting(action: GameAction, width: number): string[] {
  const name = action.type === 'mark' ? (action.to ?? 'mark') : action.type;
  const kind = WAITING_KINDS.findIndex((known) => known === name);
  const cell = 'x' in action ? action.y * width + action.x : 0;
  return kind < 0 ? [] : [encodeVarints([cell * WAITING_KINDS.length + kind])];
}
