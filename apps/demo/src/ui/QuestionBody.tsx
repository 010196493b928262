import type { ReactElement } from 'react';
import { useScreenWords } from '../i18n/screen-words.ts';
import type { Question } from '../state/question.ts';

/** What a question would cost, and its two answers. */
export function QuestionBody({ name, answer }: Question): ReactElement {
  const words = useScreenWords();
  const { text, agree } = words.questions[name];
  return (
    <div className="question">
      <p>{text}</p>
      <div className="row">
        <button className="primary" onClick={() => answer(false)}>
          {words.cancel}
        </button>
        <button onClick={() => answer(true)}>{agree}</button>
      </div>
    </div>
  );
}
