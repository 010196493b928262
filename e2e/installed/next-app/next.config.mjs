// With cacheComponents, Next refuses randomness and clocks while it prerenders.
export default { cacheComponents: true, typescript: { ignoreBuildErrors: true } };
