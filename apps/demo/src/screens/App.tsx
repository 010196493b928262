import { MinesweeperProvider } from 'minesweeper-react';
import { useLayoutEffect, type ReactElement } from 'react';
import { useLanguage, useWords } from '../i18n/language.ts';
import { openScreen } from '../session/navigation.ts';
import { openFile } from '../session/open-file.ts';
import { useSettings } from '../session/settings.ts';
import { DropZone } from '../ui/DropZone.tsx';
import { FileButton } from '../ui/FileButton.tsx';
import { Icon } from '../ui/Icon.tsx';
import { QuestionDialog } from '../ui/QuestionDialog.tsx';
import { OpenScreens } from './OpenScreens.tsx';
import { PlayScreen } from './play/PlayScreen.tsx';

const MENU = [
  ['history', 'history'],
  ['how-to-play', 'howToPlay'],
  ['settings', 'settings'],
] as const;

export function App(): ReactElement {
  const { theme, scheme } = useSettings();
  const { tag, words, labels } = useLanguage();

  useLayoutEffect(() => {
    document.title = words.title;
    document.documentElement.setAttribute('lang', tag);
    document.documentElement.style.setProperty('color-scheme', scheme === 'auto' ? '' : scheme);
  }, [words, tag, scheme]);

  return (
    <MinesweeperProvider theme={theme} colorScheme="auto" labels={labels}>
      <PlayScreen header={<Header />} footer={<Footer />} />
      <OpenScreens />
      <QuestionDialog />
      <DropZone onFile={openFile} />
    </MinesweeperProvider>
  );
}

function Header(): ReactElement {
  const words = useWords();
  return (
    <header>
      <h1>
        <img src="./icon.svg" alt="" width="24" height="24" />
        {words.title}
      </h1>
      <nav aria-label={words.menu}>
        {MENU.map(([name, word]) => (
          <button
            key={name}
            className="plain"
            aria-haspopup="dialog"
            aria-label={words[word]}
            onClick={() => openScreen({ name })}
          >
            <Icon name={word} />
            <span>{words[word]}</span>
          </button>
        ))}
      </nav>
    </header>
  );
}

function Footer(): ReactElement {
  const words = useWords();
  return (
    <footer>
      <FileButton className="link" onFile={openFile}>
        {words.openFile}
      </FileButton>
      <button className="link" aria-haspopup="dialog" onClick={() => openScreen({ name: 'embed' })}>
        {words.embed}
      </button>
    </footer>
  );
}
