// With cacheComponents, Next refuses randomness and clocks while it prerenders.
export default { cacheComponents: true, partialPrefetching: true, typescript: { ignoreBuildErrors: true } };
