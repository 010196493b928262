import { PositionAnalysis } from 'minesweeper-react/replay';
import type { ReactElement } from 'react';
import { EmbedScreen } from './about/EmbedScreen.tsx';
import { HowToPlayScreen } from './about/HowToPlayScreen.tsx';
import { ReplayScreen } from './review/ReplayScreen.tsx';
import { HistoryScreen } from './history/HistoryScreen.tsx';
import { CustomScreen } from './play/CustomScreen.tsx';
import { ShareScreen } from './play/ShareScreen.tsx';
import { SettingsScreen } from './settings/SettingsScreen.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { closeScreen, type Screen } from '../session/navigation.ts';
import { useWords } from '../i18n/language.ts';

/** One of the screens that open over the game. */
export function OpenScreen({ screen }: { screen: Screen }): ReactElement {
  const words = useWords();
  const dialog = (title: string, size: 'narrow' | 'medium' | 'wide', content: ReactElement): ReactElement => (
    <Dialog title={title} size={size} onClose={() => closeScreen(screen)}>
      {content}
    </Dialog>
  );

  switch (screen.name) {
    case 'settings':
      return dialog(words.settings, 'narrow', <SettingsScreen />);
    case 'custom':
      return dialog(words.customTitle, 'narrow', <CustomScreen />);
    case 'history':
      return dialog(words.history, 'medium', <HistoryScreen />);
    case 'howToPlay':
      return dialog(words.howToPlay, 'medium', <HowToPlayScreen />);
    case 'embed':
      return dialog(words.embed, 'medium', <EmbedScreen />);
    case 'share':
      return dialog(words.shareTitle, 'medium', <ShareScreen replay={screen.replay} />);
    case 'replay':
    case 'review':
      return dialog(
        words[screen.name],
        'wide',
        <ReplayScreen replay={screen.replay} isReview={screen.name === 'review'} />,
      );
    case 'position': {
      const { position } = screen;
      return dialog(
        words.position,
        'wide',
        <PositionAnalysis
          className="replay"
          style={{ '--columns': position.width, '--rows': position.height }}
          position={position}
        />,
      );
    }
  }
}
