import { Minesweeper, type ClassNames } from 'minesweeper-react';
import type { ReactElement } from 'react';

const display = 'rounded-full bg-white/10 px-4 py-1 font-mono text-lg text-amber-200';
const button = 'cursor-pointer rounded-full bg-amber-300 text-indigo-950 hover:bg-amber-200';

const classNames: ClassNames = {
  frame: `gap-4 rounded-3xl bg-linear-to-br from-indigo-950 to-fuchsia-950 p-5 text-white shadow-2xl
    [--ms-cell-size:36px] [--ms-cell-max:36px]
    [--ms-flag:var(--color-rose-600)] [--ms-focus:var(--color-white)]`,
  counter: display,
  timer: display,
  face: button,
  flagSwitch: `${button} px-4 aria-pressed:ring-4`,
  cell: `rounded-xl border-2 border-transparent bg-white/10 bg-clip-padding text-lg font-bold
    data-[state=covered]:bg-violet-500 data-[state=covered]:hover:bg-violet-400
    data-[state=question]:bg-violet-600 data-[state=exploded]:bg-rose-600
    data-[state=flag]:bg-amber-300 data-[state=flag]:text-indigo-950 data-pressed:opacity-50
    data-[count=1]:text-sky-300 data-[count=2]:text-emerald-300 data-[count=3]:text-rose-300`,
};

export default function TailwindLook(): ReactElement {
  return <Minesweeper theme="none" cssLayer="components" fit="width" classNames={classNames} />;
}
