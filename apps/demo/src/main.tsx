import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './screens/App.tsx';
import { followLink } from './session/follow-link.ts';
import { loadSettings } from './storage/settings.ts';
import { table, takeUpStored, watchTable } from './session/session.ts';

/** The first board waits this long for the stored game, so that it is not replaced before the player's eyes. */
const PATIENCE_MS = 1500;

function isStillIdle(): boolean {
  return table.get().state.view.status === 'ready';
}

function render(): void {
  const root = document.getElementById('root');
  if (root)
    createRoot(root).render(
      <StrictMode>
        <App />
      </StrictMode>,
    );
}

loadSettings();
watchTable();
addEventListener('hashchange', followLink);
const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
void Promise.race([takeUpStored(isStillIdle).then(followLink), patience]).finally(render);
