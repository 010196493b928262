import { is, looseObject, minValue, number, pipe } from 'valibot';

/** The version that every stored record and every exported file carries. */
export const VERSION = 1;

const newer = looseObject({ version: pipe(number(), minValue(VERSION + 1)) });

/** Whether a later release wrote this. */
export function isNewer(record: unknown): boolean {
  return is(newer, record);
}
