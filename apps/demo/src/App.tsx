import { MinesweeperProvider } from 'minesweeper-react';
import { useLayoutEffect, type ReactElement } from 'react';
import { DropZone } from './files/DropZone.tsx';
import { FileButton } from './files/FileButton.tsx';
import { openFile } from './files/open-file.ts';
import { OpenScreen } from './OpenScreen.tsx';
import { useSettings } from './settings/settings.ts';
import { Icon } from './shell/Icon.tsx';
import { Notices } from './shell/Messages.tsx';
import { openScreen, screens } from './shell/screens.ts';
import { useStore } from './shell/store.ts';
import { GameTable } from './table/GameTable.tsx';
import { LANGUAGES, useLanguage } from './words/language.ts';

export function App(): ReactElement {
  const { theme, scheme } = useSettings();
  const language = useLanguage();
  const { words, labels } = LANGUAGES[language];
  const open = useStore(screens);

  useLayoutEffect(() => {
    document.title = words.title;
    document.documentElement.setAttribute('lang', language);
    document.documentElement.style.setProperty('color-scheme', scheme === 'auto' ? '' : scheme);
  }, [words, language, scheme]);

  return (
    <MinesweeperProvider theme={theme} labels={labels}>
      <header>
        <h1>
          <img src="./icon.svg" alt="" width="24" height="24" />
          {words.title}
        </h1>
        <nav aria-label={words.menu}>
          {(['history', 'howToPlay', 'settings'] as const).map((name) => (
            <button
              key={name}
              className="plain"
              aria-haspopup="dialog"
              aria-label={words[name]}
              onClick={() => openScreen({ name })}
            >
              <Icon name={name} />
              <span>{words[name]}</span>
            </button>
          ))}
        </nav>
      </header>
      <GameTable />
      <footer>
        <FileButton className="link" onFile={openFile}>
          {words.openFile}
        </FileButton>
        <button className="link" aria-haspopup="dialog" onClick={() => openScreen({ name: 'embed' })}>
          {words.embed}
        </button>
      </footer>
      {open.map((screen) => (
        <OpenScreen key={screen.name} screen={screen} />
      ))}
      <Notices />
      <DropZone />
    </MinesweeperProvider>
  );
}
