export { HintNote, type HintNoteProps } from '../board/HintNote.tsx';
export { PositionEditor, type PositionEditorProps } from './PositionEditor.tsx';
