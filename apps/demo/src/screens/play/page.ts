// The desktop's page, and the controls that a phone has in its menu. They load together.
import '../../styles/page.css';

export { GameTools } from './GameTools.tsx';
export { LevelPicker } from './LevelPicker.tsx';
export { ModePicker } from './ModePicker.tsx';
export { PageLayout } from './PageLayout.tsx';
export { Footer, SiteNav, UnfinishedLink } from './site-links.tsx';
