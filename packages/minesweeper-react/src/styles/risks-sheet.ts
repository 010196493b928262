import text from './risks.css?inline';

/** The CSS of the probabilities. */
export const risksSheet: string = text;
