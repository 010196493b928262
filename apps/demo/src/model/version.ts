/** The version that every stored record and every exported file carries. */
export const VERSION = 1;
