// A browser may clear a site's storage to make room, and Safari does so after a week without a visit.
// A page that is served over plain http has no `navigator.storage`.

/** Asks the browser to keep the site's storage. */
export function askToPersist(): void {
  navigator.storage?.persist().catch(() => undefined);
}

export async function isPersistent(): Promise<boolean> {
  return (await navigator.storage?.persisted().catch(() => false)) ?? false;
}
