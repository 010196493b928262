import type { GameState } from 'minesweeper-core';
import { isLostToForcedGuess } from '../model/loss.ts';

addEventListener('message', ({ data }: MessageEvent<GameState>) => postMessage(isLostToForcedGuess(data)));
