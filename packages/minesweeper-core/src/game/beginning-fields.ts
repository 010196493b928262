import { MAX_SIDE } from '../board/size.ts';
import type { FieldValues } from './envelope.ts';
import type { Beginning } from './options.ts';
import type { Fields } from './unseal.ts';

/** The fields in which saves and replays hold a start and a position. They need version 2. */
export function beginningFields({ start, position }: Beginning): FieldValues {
  if (!start && !position) return {};
  return { version: 2, startX: start?.x, startY: start?.y, position: position?.join('/') };
}

/** Reads what `beginningFields` wrote, without checking it against the board. */
export function readBeginning(fields: Fields): Beginning {
  return {
    start: fields.has('startX') ? { x: fields.number('startX'), y: fields.number('startY') } : undefined,
    position: fields.has('position') ? fields.text('position').split('/', MAX_SIDE + 1) : undefined,
  };
}
