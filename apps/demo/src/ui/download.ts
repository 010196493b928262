const KEEP_MS = 60_000;

/** Has the browser save some content as a file. */
export function download(content: Blob | string | Uint8Array, name: string): void {
  const part = content instanceof Uint8Array ? Uint8Array.from(content) : content;
  const href = URL.createObjectURL(new Blob([part], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
