import { Minesweeper, type Icons } from 'minesweeper-react';
import { useState, type ReactElement } from 'react';

const css = `
  .reef {
    --ms-cell-min: 16px;
    --ms-cell-max: 64px;
    --ms-frame: light-dark(#effbfa, #0b2530);
    --ms-covered: light-dark(#6fd0cb, #1b6675);
    --ms-open: light-dark(#fffaf0, #10323f);
    --ms-display: light-dark(#d3f1ee, #10323f);
    --ms-grid: transparent;
    color-scheme: light;
    display: grid;
    justify-items: center;
    padding: 16px;
    border-radius: 24px;
    color: light-dark(#0b3b45, #dcf7f4);
    background: var(--ms-frame);
    box-shadow: 0 8px 28px #0b3b4540;
  }
  .dark .reef { color-scheme: dark; }
  .reef h2 { margin: 0 0 4px; }
`;

const icons: Icons = {
  flag: (
    <svg viewBox="0 0 24 24" fill="none" strokeWidth="5">
      <circle cx="12" cy="12" r="7" stroke="#fff" />
      <circle cx="12" cy="12" r="7" stroke="#f0503c" strokeDasharray="5.5" strokeDashoffset="2.75" />
    </svg>
  ),
  mine: (
    <svg viewBox="0 0 24 24" fill="currentColor" stroke="currentColor">
      <circle cx="12" cy="12" r="5" />
      <circle cx="12" cy="12" r="7" fill="none" strokeWidth="8" strokeDasharray="1 2.14" />
    </svg>
  ),
};

export default function FluidCard(): ReactElement {
  const [dark, setDark] = useState(false);
  return (
    <div className={dark ? 'dark' : undefined}>
      <style>{css}</style>
      <section className="reef">
        <h2>Mind the urchins</h2>
        <Minesweeper theme="modern" colorScheme="auto" fit="width" icons={icons} />
        <label>
          <input type="checkbox" checked={dark} onChange={() => setDark(!dark)} /> Night dive
        </label>
      </section>
    </div>
  );
}
