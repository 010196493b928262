// What a game for phones adds. The two load as one, since the feedback alone is too small to be worth a request.
export { giveFeedback } from './feedback.ts';
export { Zoom } from './zoom/Zoom.tsx';
