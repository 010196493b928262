import type { ReactElement } from 'react';
import { useWords } from '../i18n/language.ts';
import { Icon } from './Icon.tsx';
import { isNotSaving, notice } from '../state/notices.ts';
import { useStore } from '../state/store.ts';

/** Messages that float at the foot of the page, so that the board stays where it is. */
export function Notices(): ReactElement {
  const words = useWords();
  const message = useStore(notice);
  return (
    <div className="notices" role="alert">
      {message && (
        <div className="notice">
          <p>{message(words)}</p>
          <button className="plain" aria-label={words.dismiss} onClick={() => notice.set(undefined)}>
            <Icon name="close" />
          </button>
        </div>
      )}
    </div>
  );
}

/** Says for as long as it is true that the game is not being saved. */
export function SavingNotice(): ReactElement {
  const words = useWords();
  return (
    <p role="alert" className="problem">
      {useStore(isNotSaving) && words.notSaving}
    </p>
  );
}
