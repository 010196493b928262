import type { LessonName } from '../model/lessons.ts';

/** How a move is made with a finger, and with a mouse or the keys. */
type Ways = Record<'touch' | 'mouse', string>;

export interface LessonWords {
  /** For each exercise: what stands above its board, and what is said once it is solved. */
  lessons: Record<LessonName, { title: string; exercises: [task: string, moral: string][] }>;
  /** The move that a lesson brings in. */
  controls: (clickToChord: boolean) => Partial<Record<LessonName, Ways>>;
}

/** The lessons in English. */
export const enLessons: LessonWords = {
  controls: (clickToChord) => ({
    numbers: {
      touch: 'Tap a cell to open it.',
      mouse: 'Click a cell to open it, or use the arrow keys and Enter.',
    },
    flags: {
      touch: 'Hold your finger on a cell to flag it.',
      mouse: 'Right-click a cell to flag it, or press F.',
    },
    chords: clickToChord
      ? {
          touch: 'Tap a number to chord. Hold a cell to flag it.',
          mouse: 'Click a number to chord. Right-click a cell to flag it.',
        }
      : {
          touch: 'To chord, turn on “Click a number to chord” in Settings.',
          mouse: 'Press both mouse buttons on a number to chord.',
        },
  }),
  lessons: {
    numbers: {
      title: 'What a number means',
      exercises: [
        [
          'A number counts the mines in the eight cells around it. The 1 in the middle touches one mine, and a flag marks it. So the last covered cell is safe. Open it.',
          'To win a game, open every safe cell. Opening a mine loses the game, but in the lessons it does no harm.',
        ],
        [
          'This 2 touches two flags, so both its mines are found. Open the other cells that it touches. Diagonals count too.',
          'When a number has all its mines, the other cells around it are safe.',
        ],
        [
          'Now on your own. Find the numbers that already touch enough flags, and open the cells around them.',
          'Every cell that you open shows a new number. A blank cell touches no mine at all.',
        ],
      ],
    },
    flags: {
      title: 'Find the mines',
      exercises: [
        [
          'In a real game, you place the flags. This 1 touches only one covered cell, so that cell is its mine. Flag it.',
          'A 1 on a corner like this is the best place to start.',
        ],
        [
          'Your flag also touches these two 1s, so they have their mine. Open the other cells that they touch.',
          'Flags show you safe cells, and safe cells show you new numbers.',
        ],
        [
          'This 3 touches only three covered cells, so all three are mines. Flag them. Then look at the 2s, and open what is safe.',
          'When a number touches just as many covered cells as it shows, they are all mines.',
        ],
        [
          'Clear this board with your two rules. Start with a 1 that touches only one covered cell. If you get stuck, press Hint.',
          'You have cleared a board. To win you only need to open the safe cells. Flags are just there to help you.',
        ],
      ],
    },
    chords: {
      title: 'Clear a whole board',
      exercises: [
        [
          'This 1 has its flag, so the other seven cells around it are safe. Press the 1 itself to open them all at once.',
          'That shortcut is called a chord. It trusts your flags, so in a real game a wrong flag makes it open a mine.',
        ],
        [
          'Flag the mine of this 1. Then chord on the numbers beside your flag, and go on with the new numbers.',
          'Flag, chord, flag, chord: that is most of the game.',
        ],
        [
          'This is a real Beginner board, and it needs no guess. The counter shows how many mines are not flagged yet. If one spot is stuck, try another.',
          'You are ready for a real game. Your first click is safe, and the two rules do the rest.',
        ],
      ],
    },
    '1-1': {
      title: 'The 1-1',
      exercises: [
        [
          'The 1 at the edge has its mine in one of two cells. The next 1 touches both of them, so that is its mine too. Its third cell must be safe. Open it.',
          'You did not need to know which of the two cells is the mine.',
        ],
        [
          'Find a 1 whose covered cells all touch another 1. The rest of that other 1’s cells are safe.',
          'Look for a 1-1 wherever a row of numbers starts at an edge or a corner.',
        ],
        [
          'One more. The pattern works in any direction.',
          'The 1-1 is the first thing to try when the two rules run out.',
        ],
      ],
    },
    '1-2': {
      title: 'The 1-2',
      exercises: [
        [
          'The 1 and the 2 share two cells. The 1 allows only one mine there, so the 2’s other mine is in its third cell. Flag it. The shared mine is all that the 1 needs, so open the 1’s third cell.',
          'The cell beyond the 2 is a mine, and the cell beyond the 1 is safe.',
        ],
        [
          'Find a 1 and a 2 that share cells. Which cell does only the 2 touch?',
          'A 1-2 needs no edge. It works in the middle of a row too.',
        ],
        ['One more. From the other side, it reads 2-1.', 'The next two lessons are both made of 1-2s.'],
      ],
    },
    '1-2-1': {
      title: 'The 1-2-1',
      exercises: [
        [
          'This is a 1-2 from the left and a 1-2 from the right. So there is a mine above each of the highlighted 1s. Flag those two, and open the rest of the row.',
          'In a 1-2-1, the mines are next to the 1s. The cell next to the 2 is safe.',
        ],
        [
          'Find the 1-2-1. It may run across or down.',
          'Good players do not work this one out. They know it by sight.',
        ],
        [
          'One more, and you will know it by sight too.',
          'It works when the covered cells lie in a straight row along the numbers.',
        ],
      ],
    },
    '1-2-2-1': {
      title: 'The 1-2-2-1',
      exercises: [
        [
          'Again there is a 1-2 from each side. This time the mines are above the two 2s. Flag them, and open the other cells that the highlighted numbers touch.',
          'In a 1-2-2-1, the mines are next to the 2s. The cells next to the 1s are safe.',
        ],
        [
          'Find the 1-2-2-1. It may run across or down.',
          'If you forget where the mines go, use the 1-2 from each end.',
        ],
        ['One more.', 'Remember the pair: in a 1-2-1 the 1s have the mines, and in a 1-2-2-1 the 2s do.'],
      ],
    },
    reduction: {
      title: 'Reduction',
      exercises: [
        [
          'The highlighted numbers all touch the flag below them, so take 1 from each. The 2-3-2 becomes a 1-2-1. Solve it like one.',
          'That is reduction: read each number as the mines that it still needs.',
        ],
        [
          'Take the flags away from the numbers that touch them. Then look for a 1-1 or a 1-2.',
          'A 2 with one flag is a 1. So is a 3 with two flags.',
        ],
        ['One more. Subtract first, then look.', 'Big numbers are mostly small patterns in disguise.'],
      ],
    },
    chains: {
      title: 'Chains',
      exercises: [
        [
          'The 1 on the left has a mine in the two cells beside it. So does the 1 on the right. The 2 touches all four cells, so it has both its mines. Open its fifth cell.',
          'No two of these numbers were enough. It took all three.',
        ],
        [
          'This one takes three numbers or more. Find cells that must hold one mine, and carry that to the next number. Hint shows you the steps.',
          'What one number tells you can be passed along to the next.',
        ],
        [
          'Another way is to suppose that a cell is a mine, and follow what that forces. If some number goes wrong, the cell is safe.',
          'Chains are slow, so try them only when no simpler pattern is left.',
        ],
      ],
    },
    counting: {
      title: 'Count the mines',
      exercises: [
        [
          'No number touches the cell in the corner. But the counter above the board shows 0, so every mine is flagged. Open the cell.',
          'The counter is a clue too. It is like a number that touches every cell.',
        ],
        [
          'The counter shows that one mine is left. The highlighted 1 needs it, in one of its two cells. So the other covered cells are safe.',
          'Count the mines that the numbers need. If that is all of them, every other cell is safe.',
        ],
        [
          'Work out how many mines the numbers need, and compare that with the counter.',
          'Near the end of a game, always check the counter before you guess.',
        ],
      ],
    },
    guessing: {
      title: 'Guess well',
      exercises: [
        [
          'Sometimes no cell is sure to be safe. The 1 has one mine among eight cells, and the 4 has four among eight. Pick a cell with the smallest chance of a mine.',
          'Divide the mines that a number needs by its covered cells. That is a quick estimate of the risk.',
        ],
        [
          'This 2 has two mines among three cells. The other two mines are somewhere in the other twenty cells. Where is it safest to guess?',
          'Far from the numbers is often safer. There, choose a corner: it is the most likely cell to open an area.',
        ],
        [
          'This looks like a guess too. But before you guess, always look for a pattern. There is one here.',
          'The best guess is the one that you did not need. That was the last lesson. From now on, your own games make the puzzles.',
        ],
      ],
    },
  },
};
