// These load together.
import '../../styles/screens.css';
import '../../styles/learn.css';

export { LearnScreen } from './LearnScreen.tsx';
export { LessonScreen } from './LessonScreen.tsx';
export { MistakesScreen } from './MistakesScreen.tsx';
export { PracticeScreen } from './PracticeScreen.tsx';
