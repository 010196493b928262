/* oxlint-disable no-restricted-imports -- This is the one file that uses the core's dependency. */
import {
  isomorphicDecode,
  legacyHookDecode,
  normalizeEncoding,
  TextDecoder as StandardDecoder,
} from '@exodus/bytes/encoding-lite.js';
import { invalid } from '../board/errors.ts';

/** Turns the bytes of a player's name into text, where the file does not state their encoding. */
export type NameDecoder = (bytes: Uint8Array) => string;

/** The encodings whose large tables the library leaves to the platform. */
const EAST_ASIAN = ['gbk', 'gb18030', 'big5', 'euc-jp', 'euc-kr', 'iso-2022-jp', 'shift_jis'];

/** The text of a file: UTF-8 or UTF-16, with or without a byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, bytes[0] === 0 ? 'utf-16be' : bytes[1] === 0 ? 'utf-16le' : 'utf-8');
}

/** One character for each byte. */
export function latin1(bytes: Uint8Array): string {
  // A re-export would put the library in our declarations, and its own need the types of Node.
  return isomorphicDecode(bytes);
}

/** The text, if the bytes are valid UTF-8. */
export function strictUtf8(bytes: Uint8Array): string | undefined {
  const decoder = new StandardDecoder('utf-8', { fatal: true });
  try {
    return decoder.decode(bytes);
  } catch {
    return undefined;
  }
}

/** The decoder for the option `nameEncoding`, or without it one that guesses. */
export function nameDecoder(label: string | undefined): NameDecoder {
  if (label === undefined) return guessName;
  const encoding = typeof label === 'string' && normalizeEncoding(label);
  if (encoding && encoding !== 'replacement') return (bytes) => decode(encoding, bytes);
  throw invalid('invalid-option', 'nameEncoding', 'an encoding such as "gbk" or "windows-1250"', label);
}

/** UTF-8 if it is valid, else GB18030 if the bytes outside ASCII come in pairs, else Windows-1252. */
function guessName(bytes: Uint8Array): string {
  const utf8 = strictUtf8(bytes);
  if (utf8 !== undefined) return utf8;
  const western = decode('windows-1252', bytes);
  // An accented letter before a plain one is a valid GB18030 character too, so validity is not enough.
  const isPaired = western.split(/\p{ASCII}+/u).every((run) => run.length % 2 === 0);
  const chinese = isPaired ? decode('gb18030', bytes) : undefined;
  return chinese && !chinese.includes('\ufffd') ? chinese : western;
}

function decode(encoding: string, bytes: Uint8Array): string {
  return new (EAST_ASIAN.includes(encoding) ? TextDecoder : StandardDecoder)(encoding).decode(bytes);
}
