/** The last button that was pressed, and where it stood. */
let pressed: { button: Element; box: DOMRect } | undefined;

/** Under a double press a button may go away, or open a dialog. This keeps the second half from what is there now. */
export function dropSecondPress(event: MouseEvent): void {
  const { target, detail, clientX: x, clientY: y } = event;
  const button = target instanceof Element ? target.closest('button') : null;
  if (detail > 1 && pressed && pressed.button !== button && isWithin(pressed.box, x, y)) {
    event.preventDefault();
    event.stopPropagation();
  } else pressed = button ? { button, box: button.getBoundingClientRect() } : undefined;
}

export function isWithin({ left, right, top, bottom }: DOMRect, x: number, y: number): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}
