/** How soon and how near a press must follow another to be the second of a double press. */
const DOUBLE_PRESS_MS = 500;
const DOUBLE_PRESS_PIXELS = 20;

/** Whether a real pointer clicked a button or the like. A click from a script or a keyboard has no second half. */
export function isControlClick(click: MouseEvent): boolean {
  const [target]: Partial<Element>[] = click.composedPath();
  return click.isTrusted && click.detail > 0 && Boolean(target.closest?.('button, a, label, [role=button]'));
}

/**
 * Whether a press is the second half of a double press that began with this click. The click may have taken its
 * button away, as Resume and a dialog's Close do, or moved the page, and so left a cell under the pointer.
 */
export function isSecondPress(down: PointerEvent, click: MouseEvent): boolean {
  const distance = Math.hypot(down.clientX - click.clientX, down.clientY - click.clientY);
  return down.timeStamp - click.timeStamp < DOUBLE_PRESS_MS && distance < DOUBLE_PRESS_PIXELS;
}
