import { Minesweeper } from 'minesweeper-react';
import { useState, type ReactElement } from 'react';

export default function UncontrolledGame(): ReactElement {
  const [news, setNews] = useState('Ready');
  return (
    <>
      <Minesweeper
        onStart={() => setNews('Started')}
        onWin={({ timeMs }) => setNews(`Won in ${timeMs} ms`)}
        onLose={() => setNews('Lost')}
        onError={(error) => setNews(error.code)}
      />
      <p>{news}</p>
    </>
  );
}
