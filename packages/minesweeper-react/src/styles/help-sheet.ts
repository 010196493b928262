import text from './help.css?inline';

/** The CSS of hints and risks. */
export const helpSheet: string = text;
