// The frames of a pinch and of a pan, on a phone's screen.
import type { Difficulty, Point } from 'minesweeper-core';
import type { Meter } from './meter.ts';

const FRAMES = 60;

/** The mean milliseconds of a frame of each gesture. A pan's frames differ, since some of them mount cells. */
export async function timeGestures(
  { page, session, time }: Meter,
  difficulty: Difficulty,
): Promise<{ pinch: number; pan: number }> {
  await page.evaluate(
    (size) =>
      window.mountOurs({
        difficulty: size,
        fit: 'contain',
        turn: 'auto',
        zoom: true,
        style: { '--ms-cell-min': '20px' },
      }),
    difficulty,
  );
  await page.locator('[data-zoom]').waitFor();

  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', points: Point[]): Promise<unknown> =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });

  async function meanFrame(fingersAt: (frame: number) => Point[]): Promise<number> {
    await Promise.all([touch('touchStart', fingersAt(-4)), touch('touchMove', fingersAt(0))]);
    let total = 0;
    for (let frame = 1; frame <= FRAMES; frame++)
      total += await time(() => touch('touchMove', fingersAt(frame)));
    await touch('touchEnd', []);
    return total / FRAMES;
  }

  const pinch = await meanFrame((frame) =>
    [-1, 1].map((side) => ({ x: 195, y: 400 + side * (100 + frame) })),
  );
  const pan = await meanFrame((frame) => [{ x: 250 - frame * 2, y: 550 - frame * 5 }]);
  return { pinch, pan };
}
