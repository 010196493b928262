/** The props of these names, and all the others. */
export function splitProps<Props extends object, Name extends keyof Props>(
  props: Props,
  names: readonly Name[],
): [named: Pick<Props, Name>, others: Omit<Props, Name>] {
  const named: Partial<Props> = {};
  const others = { ...props };
  for (const name of names) {
    if (!(name in props)) continue;
    named[name] = props[name];
    delete others[name];
  }
  // Each name that the props have was just copied.
  return [named as Pick<Props, Name>, others];
}
