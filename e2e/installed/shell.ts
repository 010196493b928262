// Pastes commands into an interactive shell, where "#", "!" and wildcards mean what they do for a user.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { installFromDebian, onPath } from '../../scripts/programs.ts';
import { env } from './fresh-app.ts';

export const SHELLS = ['zsh', 'bash'] as const;
export type Shell = (typeof SHELLS)[number];

/** Each shell as it is out of the box, without the settings of whoever runs the tests. */
const FLAGS = { zsh: ['-f', '-i'], bash: ['--norc', '-i', '+o', 'history'] };

/** A command that is running. */
export interface Pasted {
  /** What it has printed so far. */
  output(): string;
  /** Waits for its end and gives what it printed, or throws with that if it failed. */
  finished(): Promise<string>;
  /** Presses Ctrl+C, and waits for its end. */
  interrupt(): Promise<void>;
}

/** Makes sure that there is a zsh. */
export function ensureZsh(): void {
  if (!onPath('zsh') && !installFromDebian('zsh')) throw new Error('No zsh was found. Install it.');
}

/** Starts a command as if it was pasted into a new terminal. */
export function paste(shell: Shell, cwd: string, command: string, variables = {}): Pasted {
  const child = spawn(shell, FLAGS[shell], { cwd, env: { ...env, ...variables }, detached: true });
  const closed = once(child, 'close');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (output += data));
  child.stdin.end(`${command}\n`);
  return {
    output: () => output,
    async finished() {
      const [status] = await closed;
      if (status !== 0) throw new Error(`"${command}" failed in ${shell}:\n${output}`);
      return output;
    },
    async interrupt() {
      if (child.pid && child.exitCode === null) process.kill(-child.pid, 'SIGINT');
      await closed;
    },
  };
}
