import { MinesweeperProvider } from 'minesweeper-react';
import { useLayoutEffect, type ReactElement } from 'react';
import { DropZone } from '../ui/DropZone.tsx';
import { FileButton } from '../ui/FileButton.tsx';
import { openFile } from '../session/open-file.ts';
import { OpenScreen } from './OpenScreen.tsx';
import { useSettings } from '../storage/settings.ts';
import { Icon } from '../ui/Icon.tsx';
import { Notices } from '../ui/Messages.tsx';
import { openScreen, screens } from '../session/navigation.ts';
import { useStore } from '../state/store.ts';
import { GameTable } from './play/PlayScreen.tsx';
import { LANGUAGES, useLanguage } from '../i18n/language.ts';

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
