/** The 32-bit FNV-1a hash of a value's JSON. The checksums of stored saves depend on it. */
export function hashJson(value: unknown): number {
  const text = JSON.stringify(value);
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}
