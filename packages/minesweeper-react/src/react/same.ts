import { isValidElement, useState } from 'react';

/** Whether two values are equal, looking `depth` levels into objects and arrays. */
export function isSame(a: unknown, b: unknown, depth: number): boolean {
  if (Object.is(a, b)) return true;
  if (isValidElement(a) && isValidElement(b)) {
    return a.type === b.type && a.key === b.key && isSame(a.props, b.props, 2);
  }
  if (depth === 0 || !a || !b || typeof a !== 'object' || typeof b !== 'object') return false;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, i) => isSame(item, b[i], depth - 1));
  }
  return Object.keys({ ...a, ...b }).every((key) =>
    isSame(Reflect.get(a, key), Reflect.get(b, key), depth - 1),
  );
}

/** The same object for as long as it is equal by value, so that an inline prop changes nothing. */
export function useSame<T>(value: T, depth: number): T {
  const [kept, keep] = useState(value);
  if (isSame(kept, value, depth)) return kept;
  keep(value);
  return value;
}
