import type { ReactElement } from 'react';
import { useWords } from '../i18n/language.ts';
import { question } from '../state/question.ts';
import { useStore } from '../state/store.ts';
import { Dialog } from './Dialog.tsx';

/** The question that waits for the player's answer, if there is one. */
export function QuestionDialog(): ReactElement | null {
  const words = useWords();
  const asked = useStore(question);
  if (!asked) return null;
  const { title, text, agree } = words.questions[asked.name];
  return (
    <Dialog title={title} size="narrow" onClose={() => asked.answer(false)}>
      <div className="question">
        <p>{text}</p>
        <div className="row">
          <button className="primary" onClick={() => asked.answer(false)}>
            {words.cancel}
          </button>
          <button onClick={() => asked.answer(true)}>{agree}</button>
        </div>
      </div>
    </Dialog>
  );
}
