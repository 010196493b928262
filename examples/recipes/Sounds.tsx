import { Minesweeper, type MoveEvent } from 'minesweeper-react';
import { useState, type ReactElement } from 'react';

let audio: AudioContext | undefined;

/** Plays notes, given in hertz, one after another. */
function play(notes: number[]): void {
  // A browser allows sound only once the player has done something.
  audio ??= new AudioContext();
  for (const [i, frequency] of notes.entries()) {
    const at = audio.currentTime + i * 0.08;
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, at).exponentialRampToValueAtTime(0.001, at + 0.25);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 0.25);
  }
}

function notesFor({ state, move, opened }: MoveEvent): number[] {
  if (state.view.status === 'won') return [523, 659, 784, 1047];
  if (state.view.status === 'lost') return [196, 147, 98];
  if (move.type === 'mark') return move.to === 'flag' ? [880] : [440];
  return opened > 1 ? [392, 523, 659] : [523];
}

export default function Sounds(): ReactElement {
  const [on, setOn] = useState(true);
  return (
    <Minesweeper
      onMove={on ? (event) => play(notesFor(event)) : undefined}
      footer={
        <label>
          <input type="checkbox" checked={on} onChange={() => setOn(!on)} /> Sound
        </label>
      }
    />
  );
}
