import type { ReactElement } from 'react';
import { useScreenWords } from '../i18n/screen-words.ts';
import type { Question } from '../state/question.ts';
import { Dialog } from './Dialog.tsx';

/** What a question would cost, and its two answers. */
export function QuestionDialog({ name, answer }: Question): ReactElement {
  const words = useScreenWords();
  const { text, agree } = words.questions[name];
  return (
    <Dialog title={words.questionTitles[name]} size="narrow" onClose={() => answer(false)}>
      <div className="question">
        <p>{text}</p>
        <div className="row">
          <button className="primary" onClick={() => answer(false)}>
            {words.cancel}
          </button>
          <button onClick={() => answer(true)}>{agree}</button>
        </div>
      </div>
    </Dialog>
  );
}
