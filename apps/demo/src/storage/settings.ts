import { parseSettings, type Settings } from '../model/settings.ts';
import { notice } from '../state/notices.ts';

const KEY = 'minesweeper.settings';

/** The stored settings, if there are any. Ones that cannot be read move to a key of their own. */
export function readSettings(): Settings | undefined {
  const text = localStorage.getItem(KEY);
  if (text === null) return undefined;
  const settings = parseSettings(text);
  if (settings) return settings;
  localStorage.setItem(`${KEY}.set-aside.${Date.now()}`, text);
  localStorage.removeItem(KEY);
  notice.set({ name: 'setAside' });
  return undefined;
}

export function writeSettings(settings: Settings): void {
  localStorage.setItem(KEY, JSON.stringify(settings));
}

/** Calls back whenever another tab has changed the settings. */
export function onSettingsChange(listener: () => void): void {
  addEventListener('storage', ({ key }) => key === KEY && listener());
}
