import type { Decorator, StoryObj } from '@storybook/react-vite';
import { Fragment, useState } from 'react';
import tailwind from './tailwind.css?inline';

/** Adds a button that mounts the story anew, as a reload of the page would. */
export const Reloadable: Decorator = function Reloadable(Story) {
  const [loads, setLoads] = useState(0);
  return (
    <>
      <Fragment key={loads}>
        <Story />
      </Fragment>
      <p>
        <button onClick={() => setLoads(loads + 1)}>Pretend to reload</button>
      </p>
    </>
  );
};

/** Puts a story in a Tailwind app. It gets a document of its own, since the games of a page share their CSS. */
export const inTailwindApp = {
  parameters: { provider: false, docs: { story: { inline: false, height: '520px' } } },
  decorators: (Story) => (
    <>
      <style>{tailwind}</style>
      <Story />
    </>
  ),
} satisfies StoryObj;
