import { createInterface } from 'node:readline';
import {
  createGame,
  elapsedMs,
  gameLayout,
  gameOptions,
  MinesweeperError,
  neighbours,
  numberLayout,
  type GameAction,
  type GameState,
  type GameView,
  type Point,
} from 'minesweeper-core';
import { findHint, solverReducer } from 'minesweeper-core/solver';
import { drawBoard, markStart, whyTooWide } from './board.ts';
import { COMMAND_HELP, nameCell, parseCommand, type CellCommand } from './command.ts';
import { openFile } from './file.ts';
import { describeGuess } from './guess.ts';
import { describeHint } from './hint.ts';
import { Complaint, currentScreen, printable } from './output.ts';
import { writeSave } from './save.ts';

/** The game in a save, or a new one on the board of a layout or a replay, begun as the replay was. */
export async function gameInFile(name: string): Promise<GameState> {
  const file = await openFile(name);
  switch (file.kind) {
    case 'save':
      return act(file.state, { type: 'resume' });
    case 'layout':
      return createGame({ layout: file.layout });
    case 'replay': {
      const { layout, start, position } = file.replay;
      return createGame({ layout, start, position });
    }
    case 'position':
      throw new Complaint(`${name}: A position does not say where the mines are, so it cannot be played.`);
  }
}

/** Plays by lines from the standard input, until `quit` or its end. */
export async function play(first: GameState): Promise<void> {
  const problem = whyTooWide(first.view.rows, currentScreen());
  if (problem) throw new Complaint(`${problem} Widen it, or choose a smaller board.`);
  let game = first;
  console.log('Type a row and a column to reveal a cell, or help.');
  show(game);

  const { stdin, stdout } = process;
  const isTyped = stdin.isTTY && stdout.isTTY;
  const lines = createInterface({ input: stdin, output: isTyped ? stdout : undefined, crlfDelay: Infinity });
  let isOpen = true;
  lines.on('close', () => (isOpen = false));
  lines.prompt();
  for await (const line of lines) {
    try {
      const next = await respond(game, line);
      if (!next) break;
      game = next;
    } catch (error) {
      if (!(error instanceof Complaint || error instanceof MinesweeperError)) throw error;
      console.log(printable(error.message));
    }
    if (isOpen) lines.prompt();
  }
  // Ctrl-D and Ctrl-C leave the cursor after the prompt.
  if (isTyped && !isOpen) console.log();
  stdin.destroy();
}

/** Answers a line, and returns the game after it, or nothing to quit. A line that throws has changed nothing. */
async function respond(game: GameState, line: string): Promise<GameState | undefined> {
  const command = parseCommand(line, game.view);
  if (!command) return game;
  if (command.type === 'quit') return undefined;
  if (command.type === 'new') return show(act(game, { type: 'newGame' }));
  if (command.type === 'help') {
    console.log(COMMAND_HELP);
    return game;
  }
  if (command.type === 'save') {
    await writeSave(command.file, game, performance.now());
    console.log(printable(`Saved as ${command.file}.`));
    return game;
  }
  if (isOver(game.view)) throw new Complaint('This game has ended. Type new or quit.');
  return 'x' in command ? show(move(game, command)) : hint(game);
}

function act(game: GameState, action: GameAction): GameState {
  return solverReducer(game, { ...action, at: performance.now() });
}

function move(game: GameState, command: CellCommand): GameState {
  const { type, x, y } = command;
  const isMark = type === 'flag' || type === 'unflag';
  const next = act(
    game,
    isMark ? { type: 'mark', x, y, to: type === 'flag' ? 'flag' : 'covered' } : { type, x, y },
  );
  if (next === game)
    throw new Complaint(`Nothing changed: ${nameCell(command)} ${whyNothing(game.view, command)}.`);
  return next;
}

function whyNothing(view: GameView, command: CellCommand): string {
  const cell = view.rows[command.y][command.x];
  const isOpen = /\d/.test(cell);
  if (command.type === 'unflag') return 'has no flag';
  if (view.start?.x === command.x && view.start.y === command.y) return 'is the start cell, which is safe';
  if (command.type !== 'chord') return isOpen ? 'is already open' : 'has a flag';
  if (!isOpen) return 'is not open';
  if (view.start) return 'cannot be chorded until the start cell is open';
  const flags = neighbours(view, command).filter(({ x, y }) => view.rows[y][x] === 'F').length;
  if (flags === Number(cell)) return 'has nothing left to reveal around it';
  return `shows ${cell}, but has ${flags} ${flags === 1 ? 'flag' : 'flags'} around it`;
}

function hint(game: GameState): GameState {
  const { firstClick, noGuess } = gameOptions(game);
  if (game.view.start) {
    console.log(describeStart(game.view.start));
    return game;
  }
  if (!gameLayout(game) && (noGuess || firstClick !== 'any')) {
    console.log('The first reveal is safe wherever it is.');
    return game;
  }
  console.log(describeHint(findHint(game.view)));
  // With no number open, a hint tells nothing about this board.
  return game.view.rows.some((row) => /\d/.test(row)) ? act(game, { type: 'assist' }) : game;
}

function describeStart(start: Point): string {
  return `The first reveal opens the start cell S, at ${nameCell(start)}.`;
}

function show(game: GameState): GameState {
  const { view } = game;
  const seconds = (elapsedMs(game, performance.now()) / 1000).toFixed(1);
  console.log(`\n${drawBoard(isOver(view) ? uncover(game) : markStart(view), currentScreen())}`);
  console.log(`Mines left: ${view.minesLeft}   Time: ${seconds} s`);
  if (view.start) console.log(describeStart(view.start));
  for (const line of describeGuess(game)) console.log(line);
  if (isOver(view)) {
    const ending = view.status === 'lost' ? 'Game over.' : view.assisted ? 'You win, with help.' : 'You win!';
    console.log(`${ending} Type new or quit.`);
  }
  return game;
}

/** The last view, with the numbers of the cells that were still covered. */
function uncover(game: GameState): string[] {
  const numbers = numberLayout(gameLayout(game) ?? []);
  const hidden = game.view.status === 'won' ? /[.?F]/g : /[.?]/g;
  return game.view.rows.map((row, y) => row.replace(hidden, (_, x: number) => numbers[y][x]));
}

function isOver({ status }: GameView): boolean {
  return status === 'won' || status === 'lost';
}
