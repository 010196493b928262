import { is, looseObject, minValue, number, pipe } from 'valibot';

/** The version that every stored record and every exported file carries. */
export const VERSION = 1;

const newer = looseObject({ version: pipe(number(), minValue(VERSION + 1)) });

/** Whether a later release wrote this. */
export function isNewer(record: unknown): boolean {
  return is(newer, record);
}

/** A name that no other tab or device will choose. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (word) => word.toString(36)).join('-');
}
