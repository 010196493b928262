// The fingers, the wheel and the keys that zoom and pan a board.
import type { Point } from 'minesweeper-core';
import { cellSize, isOverview } from '../geometry.ts';
import { SLIP } from '../input/touch.ts';
import { createPan } from './pan.ts';
import type { Zoomer } from './zoomer.ts';

const KEY_SCALES: Record<string, number | undefined> = { '+': 1.25, '=': 1.25, '-': 0.8, '0': 0 };
/** A wheel has no end of its own, so a pause is one. */
const WHEEL_PAUSE_MS = 150;
/** A notch of a wheel scales by about a quarter, and a touchpad's many small steps by less. */
const WHEEL_STEP = { perPixel: 0.01, most: 25 };
/** The side of a cell after a press on an overview, which suits a finger. */
const PLAYABLE_CELL = 28;

/** Zooms in one step about the middle of an element. A scale of 0 zooms out as far as it goes. */
export function zoomAbout(element: Element, zoomer: Zoomer, scale: number): void {
  const { x, y, width, height } = element.getBoundingClientRect();
  zoomAt({ x: x + width / 2, y: y + height / 2 }, zoomer, scale);
}

function zoomAt(point: Point, zoomer: Zoomer, scale: number): void {
  zoomer.end();
  zoomer.begin(point);
  zoomer.preview(scale, point);
  zoomer.end();
}

/** Listens to a tap or a click on an overview, which goes to the cells at that place. */
export function listenToOverview(grid: HTMLElement, zoomer: Zoomer, signal: AbortSignal): void {
  function onClick({ clientX, clientY }: MouseEvent): void {
    if (isOverview(grid)) zoomAt({ x: clientX, y: clientY }, zoomer, PLAYABLE_CELL / cellSize(grid));
  }
  grid.addEventListener('click', onClick, { signal });
}

/** Listens to the plus, minus and zero keys of a grid, which zoom about the focused cell. */
export function listenToKeys(grid: HTMLElement, zoomer: Zoomer, signal: AbortSignal): void {
  function onKeyDown(event: KeyboardEvent): void {
    const scale = KEY_SCALES[event.key];
    const cell = grid.querySelector('[role="gridcell"]:focus');
    if (scale === undefined || !cell || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    zoomAbout(cell, zoomer, scale);
  }
  grid.addEventListener('keydown', onKeyDown, { signal });
}

/** Listens to the wheel with Ctrl, which is also how a touchpad reports a pinch. */
export function listenToWheel(grid: HTMLElement, zoomer: Zoomer, signal: AbortSignal): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let scale = 1;

  function onWheel(event: WheelEvent): void {
    if (!event.ctrlKey) return;
    event.preventDefault();
    const pointer = { x: event.clientX, y: event.clientY };
    if (timer === undefined) {
      scale = 1;
      zoomer.begin(pointer);
    }
    const pixels = Math.min(Math.max(event.deltaY, -WHEEL_STEP.most), WHEEL_STEP.most);
    scale *= Math.exp(-pixels * WHEEL_STEP.perPixel);
    zoomer.preview(scale, pointer);
    clearTimeout(timer);
    timer = setTimeout(() => {
      timer = undefined;
      zoomer.end();
    }, WHEEL_PAUSE_MS);
  }

  grid.addEventListener('wheel', onWheel, { signal, passive: false });
  signal.addEventListener('abort', () => clearTimeout(timer));
}

/** Listens to fingers: one pans, and two pinch. */
export function listenToFingers(grid: HTMLElement, page: Window, zoomer: Zoomer, signal: AbortSignal): void {
  const pan = createPan(grid, page);
  const fingers = new Map<number, Point>();
  /** Where the fingers were when their number last changed. */
  let first: Point[] = [];
  let isDragging = false;

  function regroup(timeMs: number): void {
    zoomer.end();
    first = [...fingers.values()];
    if (first.length === 1) pan.grab(first[0], timeMs);
    if (first.length > 1) zoomer.begin(middleOf(first));
    isDragging = false;
  }

  function onDown({ pointerType, pointerId, isPrimary, clientX, clientY, timeStamp }: PointerEvent): void {
    pan.stop();
    if (pointerType === 'mouse') return;
    if (isPrimary) fingers.clear();
    fingers.set(pointerId, { x: clientX, y: clientY });
    regroup(timeStamp);
  }

  function onMove({ pointerId, clientX, clientY, timeStamp }: PointerEvent): void {
    if (!fingers.has(pointerId)) return;
    fingers.set(pointerId, { x: clientX, y: clientY });
    const now = [...fingers.values()];
    if (now.length > 1)
      return zoomer.preview(distance(now[0], now[1]) / distance(first[0], first[1]), middleOf(now));
    isDragging ||= distance(now[0], first[0]) > SLIP;
    if (isDragging) pan.drag(now[0], timeStamp);
  }

  function onUp({ type, pointerId, timeStamp }: PointerEvent): void {
    if (!fingers.delete(pointerId)) return;
    if (isDragging && type === 'pointerup') pan.release(timeStamp);
    regroup(timeStamp);
  }

  grid.addEventListener('pointerdown', onDown, { signal });
  // Otherwise Chrome takes a drag for a fling, though it scrolls nothing, and drops the next tap on a button.
  grid.addEventListener('touchmove', (event) => event.preventDefault(), { signal, passive: false });
  // On the page, since a large board may unmount the cell under a finger.
  page.addEventListener('pointermove', onMove, { signal, capture: true });
  page.addEventListener('pointerup', onUp, { signal, capture: true });
  page.addEventListener('pointercancel', onUp, { signal, capture: true });
  signal.addEventListener('abort', pan.stop);
}

function middleOf([a, b]: Point[]): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y) || 1;
}
