// The screens that are little more than their words. They load together.
import '../styles/screens.css';

export { EmbedScreen } from './about/EmbedScreen.tsx';
export { HowToPlayScreen } from './about/HowToPlayScreen.tsx';
export { CustomScreen } from './play/CustomScreen.tsx';
export { UnfinishedScreen } from './play/UnfinishedScreen.tsx';
export { SettingsScreen } from './settings/SettingsScreen.tsx';
