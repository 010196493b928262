import { useId, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { useWords } from '../i18n/language.ts';
import { Icon } from './Icon.tsx';

interface DialogProps {
  title: string;
  /** A class for its width. */
  size: 'narrow' | 'medium' | 'wide';
  onClose: () => void;
  children: ReactNode;
}

/** A screen over the game, open for as long as it is rendered. */
export function Dialog({ title, size, onClose, children }: DialogProps): ReactElement {
  const words = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  // Closing it before it is removed gives the focus back to where it was.
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);

  return (
    <dialog
      ref={dialog}
      className={size}
      closedby="any"
      aria-labelledby={titleId}
      onClose={({ currentTarget }) => currentTarget.open || onClose()}
    >
      <div className="dialog-title">
        <h2 id={titleId}>{title}</h2>
        <button className="plain" aria-label={words.close} onClick={onClose}>
          <Icon name="close" />
        </button>
      </div>
      {children}
    </dialog>
  );
}
