import type { ReactElement } from 'react';
import { useWords } from '../i18n/language.ts';
import { question } from '../state/question.ts';
import { useStore } from '../state/store.ts';
import { Dialog } from './Dialog.tsx';
import { onFirstUse } from './on-first-use.tsx';

const QuestionBody = onFirstUse(async () => (await import('./QuestionBody.tsx')).QuestionBody);

/** The question that waits for the player's answer, if there is one. */
export function QuestionDialog(): ReactElement | null {
  const words = useWords();
  const asked = useStore(question);
  if (!asked) return null;
  return (
    <Dialog title={words.questionTitles[asked.name]} size="narrow" onClose={() => asked.answer(false)}>
      <QuestionBody {...asked} />
    </Dialog>
  );
}
