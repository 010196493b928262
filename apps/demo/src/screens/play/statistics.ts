// A module of its own, so that it loads with the first game that ends, and without the review.
export { Statistics } from 'minesweeper-react/replay';
