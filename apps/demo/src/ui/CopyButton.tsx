import { useState, type ReactElement } from 'react';
import { useScreenWords } from '../i18n/screen-words.ts';

export function CopyButton({ text }: { text: string }): ReactElement {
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
    <button className="primary" aria-live="polite" onClick={copy} onBlur={() => setOutcome(undefined)}>
      {words[outcome ?? 'copy']}
    </button>
  );
}
