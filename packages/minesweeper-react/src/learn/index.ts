export { HintNote, type HintNoteProps } from '../board/HintNote.tsx';
