import { createStore } from './store.ts';

/** Whether the menu of a full-screen board is open. */
export const isMenuOpen = createStore(false);
