// A phone never shows the desktop's page, so that loads only on a screen that has room for it.
import { reportFailedLoad } from '../../state/notices.ts';
import { createStore, useStore } from '../../state/store.ts';
import { isSmallScreen } from '../../ui/useIsSmallScreen.ts';

type Page = typeof import('./page.ts');

const shown = createStore<Page | undefined>(undefined);

async function update(): Promise<void> {
  const page = isSmallScreen.get() ? undefined : await import('./page.ts').catch(reportFailedLoad);
  shown.set(page && !isSmallScreen.get() ? page : undefined);
}

/** Follows the size of the screen, and ends once the layout for it is here. */
export function followScreenSize(): Promise<void> {
  isSmallScreen.subscribe(update);
  return update();
}

/** Nothing on a small screen, or if it cannot be fetched. */
export function usePage(): Page | undefined {
  return useStore(shown);
}
