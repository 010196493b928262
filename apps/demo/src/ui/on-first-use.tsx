import { useEffect, type ComponentType, type ReactElement } from 'react';
import { reportFailedLoad } from '../state/notices.ts';
import { createStore, useStore } from '../state/store.ts';

/**
 * A component whose code loads when it is first shown. If that fails, `giveUp` is called, a notice says so and the
 * game goes on. React's `lazy` would hold it back for 300 ms, however soon it came.
 */
export function onFirstUse<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  giveUp?: () => unknown,
): ComponentType<Props> {
  const loaded = createStore<ComponentType<Props> | undefined>(undefined);
  async function fail(): Promise<void> {
    await giveUp?.();
    reportFailedLoad();
  }
  return function OnFirstUse(props: Props): ReactElement | undefined {
    const Loaded = useStore(loaded);
    useEffect(() => void load().then(loaded.set, fail), []);
    return Loaded && <Loaded {...props} />;
  };
}
