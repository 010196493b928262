import { Minesweeper } from 'minesweeper-react';
import { createRoot } from 'react-dom/client';
// The test copies this recipe into the app.
import TailwindLook from '../../../examples/recipes/TailwindLook.tsx';

const layout = ['....*', '.....', '....*', '.....'];

createRoot(document.body.children[0]).render(
  <>
    <Minesweeper
      id="themed"
      layout={layout}
      cssLayer="components"
      className="**:data-[part=counter]:bg-[#040506]"
      classNames={{ frame: 'p-6', cell: 'data-[state=covered]:bg-[#010203]' }}
    />
    <Minesweeper id="bare" layout={layout} cssLayer="components" theme="none" />
    <div id="recipe">
      <TailwindLook />
    </div>
  </>,
);
