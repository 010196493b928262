/** The last button that was pressed, and where it stood. */
let pressed: { button: Element; box: DOMRect } | undefined;

/** A button may go away under a double tap. This keeps the second tap from whatever has taken its place. */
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
