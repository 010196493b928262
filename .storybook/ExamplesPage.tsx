import { Description, Stories, Title } from '@storybook/addon-docs/blocks';
import type { ReactElement } from 'react';

/** The docs page of a section whose stories all render examples, and so have no props table. */
export function ExamplesPage(): ReactElement {
  return (
    <>
      <Title />
      <Description />
      <Stories title="Examples" />
    </>
  );
}
