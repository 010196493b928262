/** Whether a text names a cascade layer. Nothing else may be written into a stylesheet. */
export function isLayerName(name: unknown): boolean {
  return typeof name === 'string' && name.split('.').every((word) => /^-?[\p{L}_][\p{L}\w-]*$/u.test(word));
}

/** The CSS in a cascade layer, or as it is without one. */
export function inLayer(css: string, layer: string | undefined): string {
  return isLayerName(layer) ? `@layer ${layer}{${css}}` : css;
}
