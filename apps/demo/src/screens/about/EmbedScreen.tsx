import type { ReactElement } from 'react';
import { useSettings } from '../../storage/settings.ts';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { useLanguage, useWords } from '../../i18n/language.ts';
import { snippetOf } from '../../model/snippet.ts';

/** The published site has Storybook beneath it; in development `npm run storybook` serves it. */
const STORYBOOK = import.meta.env.DEV ? 'http://localhost:6006/' : './storybook/';

export function EmbedScreen(): ReactElement {
  const words = useWords();
  const code = snippetOf(useSettings(), useLanguage() === 'zh-CN');
  return (
    <div className="embed">
      <p>{words.embedIntro}</p>
      <pre>
        <code>{code}</code>
      </pre>
      <div className="row">
        <CopyButton text={code} />
        <a href={STORYBOOK}>{words.storybook}</a>
        {import.meta.env.DEV && <kbd>npm run storybook</kbd>}
      </div>
    </div>
  );
}
