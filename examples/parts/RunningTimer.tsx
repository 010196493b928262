import { Timer } from 'minesweeper-react';
import { useState, type ReactElement } from 'react';

export default function RunningTimer(): ReactElement {
  const [mountedAt] = useState(Date.now);
  return <Timer timeMs={0} runningSince={mountedAt} />;
}
