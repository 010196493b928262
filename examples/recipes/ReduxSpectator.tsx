import { configureStore, createAction, type UnknownAction } from '@reduxjs/toolkit';
import { createGame, gameReducer, type GameAction, type GameState } from 'minesweeper-core';
import { Minesweeper } from 'minesweeper-react';
import { useState, type ReactElement } from 'react';
import { Provider, useDispatch, useSelector } from 'react-redux';

const played = createAction<GameAction>('game/played');

function game(state = createGame({ difficulty: 'beginner' }), action: UnknownAction): GameState {
  return played.match(action) ? gameReducer(state, action.payload) : state;
}

const selectGame = (root: { game: GameState }): GameState => root.game;

function Player(): ReactElement {
  const state = useSelector(selectGame);
  const dispatch = useDispatch();
  return <Minesweeper state={state} onAction={(action) => dispatch(played(action))} footer="You" />;
}

function Spectator(): ReactElement {
  const state = useSelector(selectGame);
  return <Minesweeper state={state} readOnly silent probabilities footer="The audience" />;
}

export default function ReduxSpectator(): ReactElement {
  const [store] = useState(() => configureStore({ reducer: { game } }));
  return (
    <Provider store={store}>
      <div style={{ display: 'flex', flexWrap: 'wrap', gap: 24 }}>
        <Player />
        <Spectator />
      </div>
    </Provider>
  );
}
