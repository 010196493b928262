// These load together.
import '../../styles/screens.css';
import '../../styles/review.css';

export { PositionScreen } from './PositionScreen.tsx';
export { ReplayScreen } from './ReplayScreen.tsx';
