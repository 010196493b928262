import text from './game.css?inline';

/** The CSS of a plain game. */
export const sheet: string = text;
