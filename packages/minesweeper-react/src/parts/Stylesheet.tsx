import type { ReactElement } from 'react';
import { inLayer } from '../styles/layer.ts';
import type { AppearanceProps } from './props.ts';

interface StylesheetProps {
  css: string;
  appearance: AppearanceProps;
}

/** A `<style>` element, unless the page links to the styles. */
export function Stylesheet({ css, appearance }: StylesheetProps): ReactElement | null {
  const { injectStyles = true, cssLayer, nonce } = appearance;
  if (!injectStyles) return null;
  const text = inLayer(css, cssLayer);
  // React 18's server escapes a text child, which corrupts CSS. A browser with Trusted Types may refuse inner HTML.
  const content =
    'trustedTypes' in globalThis ? { children: text } : { dangerouslySetInnerHTML: { __html: text } };
  // Browsers hide a nonce, which hydration would report.
  return <style nonce={nonce} suppressHydrationWarning {...content} />;
}
