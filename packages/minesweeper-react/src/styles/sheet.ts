import text from './styles.css?inline';

/** All of the game's CSS. */
export const sheet: string = text;
