// What a game for phones adds. They load as one, since only the zoom is large enough to be worth a request.
export { flagsOrMove } from './chord-to-flag.ts';
export { giveFeedback } from './feedback.ts';
export { Zoom } from './zoom/Zoom.tsx';
