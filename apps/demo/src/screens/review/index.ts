// These load together.
import '../../styles/screens.css';
import '../../styles/review.css';

export { ReplayScreen } from './ReplayScreen.tsx';
