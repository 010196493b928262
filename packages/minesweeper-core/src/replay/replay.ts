import type { Point } from '../board/cells.ts';
import { checkLayout } from '../board/layout.ts';
import { MAX_SIDE, type BoardSize } from '../board/size.ts';
import type { Guessing } from '../game/options.ts';
import { initialReplayState, playEvent } from './replay-state.ts';
import type { ReplayEvent, ReplayScript } from './script.ts';

/**
 * A recorded game, as plain data. Its size, `layout`, `start`, `position`, `guessing`, `player` and `assisted` are public; the rest may change
 * in any release, so store it with `saveReplay`.
 */
export interface Replay extends Readonly<BoardSize>, ReplayScript {
  /** The name in the file, on one line and without control characters. Empty if there is none. */
  readonly player: string;
  /** The player had help, or knew the board. */
  readonly assisted: boolean;
  /** The rule of a fair or strict game. Its `layout` is the last one, on which all its moves play back. */
  readonly guessing?: Guessing;
  /** A move was taken back, so the events are not all that was played. */
  readonly undone: boolean;
}

/** Positions are kept to this fraction of a cell, which is the pixel of the classic game. */
export const PIXELS = 16;

/** The longest time that a replay's events may lie from the start of its clock: over 30 years. */
const MAX_TIME_MS = 1e12;
const MAX_NAME_LENGTH = 255;

/**
 * A replay in its one form, whatever it came from: positions in whole pixels of a cell, and times in whole
 * milliseconds that never step back, with 0 at the start of the game clock.
 */
export function createReplay(source: Pick<Replay, 'layout' | 'events'> & Partial<Replay>): Replay {
  let latest = -MAX_TIME_MS;
  const events = source.events.map((event) => {
    latest = Math.min(Math.max(latest, Math.round(event.timeMs)), MAX_TIME_MS);
    return { type: event.type, ...toPixel(event), timeMs: latest };
  });
  const replay: Replay = {
    ...checkLayout(source.layout),
    layout: source.layout,
    ...(source.start && { start: source.start }),
    ...(source.position && { position: source.position }),
    ...(source.guessing && source.guessing !== 'luck' && { guessing: source.guessing }),
    player: plainText(source.player ?? '')
      .slice(0, MAX_NAME_LENGTH)
      .trim(),
    assisted: source.assisted ?? false,
    undone: source.undone ?? false,
    questionMarks: source.questionMarks ?? false,
    winByFlags: source.winByFlags ?? false,
    clickToChord: source.clickToChord ?? false,
    events,
  };
  const startMs = firstReveal(replay)?.timeMs ?? latest;
  // Adding 0 turns a −0 from rounding into 0.
  for (const event of events) event.timeMs = event.timeMs - startMs + 0;
  return replay;
}

/** The text with a space for whatever could break a line, steer a terminal or reverse the text around it. */
export function plainText(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, ' ');
}

function toPixel({ x, y }: Point): Point {
  const snap = (value: number): number =>
    Number.isFinite(value)
      ? Math.floor(Math.min(Math.max(value, -MAX_SIDE), 2 * MAX_SIDE) * PIXELS) / PIXELS + 0
      : -1;
  return { x: snap(x), y: snap(y) };
}

function firstReveal(script: ReplayScript): ReplayEvent | undefined {
  let replayState = initialReplayState(script);
  return script.events.find((event) => {
    replayState = playEvent(replayState, event);
    return replayState.game.view.status !== 'ready';
  });
}
