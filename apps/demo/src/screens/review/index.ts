// These load together.
import '../../styles/screens.css';

export { PositionScreen } from './PositionScreen.tsx';
export { ReplayScreen } from './ReplayScreen.tsx';
