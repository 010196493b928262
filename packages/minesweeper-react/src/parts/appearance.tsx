import { createContext, useContext, useMemo, type ReactElement, type ReactNode } from 'react';
import { gameLabels } from '../locales/game.ts';
import type { LabelsAtHand } from '../locales/labels.ts';
import { useSame } from '../react/same.ts';
import { sheet } from '../styles/sheet.ts';
import type { AppearanceProps, Components, Theme } from './props.ts';

/** The look and the words that a part works with. It never holds game state. */
export interface Appearance {
  theme: Theme;
  labels: LabelsAtHand;
  components: Partial<Components>;
  injectStyles: boolean;
  /** A part further out has seen to the game's stylesheet. */
  isStyled?: boolean;
  nonce?: string;
}

const AppearanceContext = createContext<Appearance>({
  theme: 'classic',
  labels: gameLabels,
  components: {},
  injectStyles: true,
});

/** The appearance of a part: its own props over those of the parts around it. */
export function useAppearance(props: AppearanceProps = {}): Appearance {
  return override(useContext(AppearanceContext), props);
}

function override(
  outer: Appearance,
  { theme, labels, components, injectStyles, nonce }: AppearanceProps,
): Appearance {
  return {
    ...outer,
    theme: theme ?? outer.theme,
    labels: merge(outer.labels, labels),
    components: merge(outer.components, components),
    injectStyles: injectStyles ?? outer.injectStyles,
    nonce: nonce ?? outer.nonce,
  };
}

function merge<T extends object>(base: T, changes?: Partial<T>): T {
  if (!changes) return base;
  return {
    ...base,
    ...Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)),
  };
}

/** A stylesheet, unless the page links to it. The game's own is left to the outermost part. */
export function renderStyles(
  { injectStyles, isStyled, nonce }: Appearance,
  css = isStyled ? '' : sheet,
): ReactNode {
  // As a child, the CSS would be escaped by React 18's server. Browsers hide a nonce, which hydration would report.
  return (
    injectStyles &&
    !!css && <style nonce={nonce} suppressHydrationWarning dangerouslySetInnerHTML={{ __html: css }} />
  );
}

/** What a part needs to render its element. */
interface Part<Rest> extends Appearance {
  /** The DOM props, with the part's classes in front of the user's. */
  dom: Rest & { className: string };
  styles: ReactNode;
}

/** Splits a part's appearance from its DOM props. */
export function usePart<Props extends AppearanceProps & { className?: string }>(
  name: string,
  { theme, labels, components, injectStyles, nonce, className, ...dom }: Props,
): Part<Omit<Props, keyof AppearanceProps | 'className'>> {
  const appearance = useAppearance({ theme, labels, components, injectStyles, nonce });
  const classes = `ms ms-${appearance.theme} ${name}${className ? ` ${className}` : ''}`;
  return { ...appearance, dom: { ...dom, className: classes }, styles: renderStyles(appearance) };
}

/** Hands a part's appearance down to its children. As a hook, it spares each move a component's render. */
export function useProvider(
  { theme, labels, components, injectStyles, nonce }: AppearanceProps,
  children: ReactNode,
): ReactElement {
  const outer = useContext(AppearanceContext);
  const own = useSame({ theme, labels, components, injectStyles, nonce }, 2);
  const inner = useMemo(() => ({ ...override(outer, own), isStyled: true }), [outer, own]);
  return (
    <AppearanceContext.Provider value={inner}>
      {renderStyles(override(outer, own))}
      {children}
    </AppearanceContext.Provider>
  );
}

/** Optional: gives all the parts inside it one theme, language and stylesheet. It adds no element around them. */
export function MinesweeperProvider(props: AppearanceProps & { children?: ReactNode }): ReactElement {
  return useProvider(props, props.children);
}
