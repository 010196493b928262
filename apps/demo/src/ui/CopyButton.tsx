import { useState, type ReactElement } from 'react';
import { useScreenWords } from '../i18n/screen-words.ts';

interface CopyButtonProps {
  text: string;
  label?: string;
  className?: string;
}

export function CopyButton({ text, label, className = 'primary' }: CopyButtonProps): ReactElement {
  const words = useScreenWords();
  const [outcome, setOutcome] = useState<'copied' | 'copyByHand'>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('copied');
    } catch {
      setOutcome('copyByHand');
    }
  }

  return (
    <button className={className} aria-live="polite" onClick={copy} onBlur={() => setOutcome(undefined)}>
      {outcome ? words[outcome] : (label ?? words.copy)}
    </button>
  );
}
