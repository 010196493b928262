import { defaultSettings, type Settings } from '../model/settings.ts';
import { trySaving } from '../state/saving.ts';
import { createStore, useStore } from '../state/store.ts';
import { onSettingsChange, readSettings, writeSettings } from '../storage/settings.ts';

export const settings = createStore<Settings>(defaultSettings);

export function useSettings(): Settings {
  return useStore(settings);
}

/** Reads the stored settings, now and whenever another tab changes them. */
export function loadSettings(): void {
  const load = (): void => void trySaving(() => settings.set(readSettings() ?? settings.get()));
  load();
  onSettingsChange(load);
}

export function changeSettings(changes: Partial<Settings>): void {
  settings.set({ ...settings.get(), ...changes });
  void trySaving(() => writeSettings(settings.get()));
}
