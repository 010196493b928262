import { Minesweeper } from 'minesweeper-react';
import { useState, type ReactElement } from 'react';

export default function EventLog(): ReactElement {
  const [status, setStatus] = useState('ready');
  const [log, setLog] = useState<string[]>([]);
  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: 24 }}>
      <Minesweeper
        seed={1}
        onStateChange={({ view }) => setStatus(view.status)}
        onMove={({ move, opened }) =>
          setLog((lines) => [...lines.slice(-9), `${move.type} at ${move.x}, ${move.y} opened ${opened}`])
        }
      />
      <div>
        <strong>Status: {status}</strong>
        <pre>{log.join('\n')}</pre>
      </div>
    </div>
  );
}
