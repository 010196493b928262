import { rowsFromCodes } from '../board/rows.ts';

// Every JavaScript runtime has it, but its type comes only with those of the DOM or of Node.
declare const TextDecoder: new (
  label: string,
  options: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

/** Windows-1252 from 0x80 to 0x9F, where it differs from Latin-1, and where Node 20 decodes it wrongly. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** The part of a text file in which names are looked for. */
const HEADER_LENGTH = 4096;

/** One character for each byte. */
export function latin1(bytes: Uint8Array): string {
  return rowsFromCodes(bytes, 4096).join('');
}

/** The text, if the bytes are valid in the encoding and the runtime knows it. */
export function decode(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** A name whose encoding the file does not state: UTF-8 if it can be, else a code page. */
export function guessName(bytes: Uint8Array): string {
  return decode('utf-8', bytes) ?? guessCodePage(bytes);
}

/** GBK if the bytes outside ASCII come in pairs, else Windows-1252. */
export function guessCodePage(bytes: Uint8Array): string {
  const text = latin1(bytes);
  // An accented letter before a plain one is a valid GBK character too, which is why validity is not enough.
  const isPaired = (text.match(/[\x80-\xff]+/g) ?? []).every((run) => run.length % 2 === 0);
  const chinese = isPaired ? decode('gb18030', bytes) : undefined;
  return chinese ?? text.replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252[byte.charCodeAt(0) - 0x80]);
}

/** A text file: UTF-16 or UTF-8, with or without a byte order mark, or with a name in some code page. */
export function decodeText(bytes: Uint8Array): string {
  const wide = utf16Order(bytes);
  const text = (wide && decode(wide, bytes)) ?? decode('utf-8', bytes);
  if (text !== undefined) return text;

  // Only the header holds names, and each of its lines may have come from another program.
  const raw = latin1(bytes).replace(/^\xef\xbb\xbf/, '');
  const header = raw
    .slice(0, HEADER_LENGTH)
    .replace(/[^\r\n]+/g, (line) => guessName(Uint8Array.from(line, (byte) => byte.charCodeAt(0))));
  return header + raw.slice(HEADER_LENGTH);
}

/** By the byte order mark, or else by the zeros that go with two ASCII characters. */
function utf16Order([a, b, c, d]: Uint8Array): string | undefined {
  if ((a === 0xff && b === 0xfe) || (a > 0 && b === 0 && c > 0 && d === 0)) return 'utf-16le';
  if ((a === 0xfe && b === 0xff) || (a === 0 && b > 0 && c === 0 && d > 0)) return 'utf-16be';
  return undefined;
}
