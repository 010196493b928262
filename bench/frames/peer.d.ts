declare module 'react-minesweeper' {
  type Peer = import('react').ComponentType<{ width: number; height: number; bombChance: number }>;
  const peer: Peer | { default: Peer };
  export default peer;
}
