import { forwardRef, useEffect, useState, type ForwardedRef, type ReactElement } from 'react';
import { usePart } from './appearance.tsx';
import { Digits } from './Digits.tsx';
import type { TimerProps } from './props.ts';

/** The display of the time. It ticks by itself, so a tick renders nothing else. */
export const Timer = forwardRef(function Timer(
  { timeMs = 0, runningSince, ...props }: TimerProps,
  ref: ForwardedRef<HTMLDivElement>,
): ReactElement {
  const { dom, labels, styles, theme } = usePart('ms-display ms-timer', props);
  const seconds = useSeconds(timeMs, runningSince);
  return (
    <>
      {styles}
      <div role="timer" aria-label={labels.timer} {...dom} ref={ref}>
        <div role="img" aria-label={labels.seconds(seconds)} className="ms-reading">
          <Digits value={seconds} theme={theme} />
        </div>
      </div>
    </>
  );
});

/** Each tick reads the host's clock afresh, so none is lost in a hidden tab. A render never reads it. */
function useSeconds(timeMs: number, runningSince?: number): number {
  const [tick, setTick] = useState<{ since: number; ranMs: number }>();
  const ranMs = tick && tick.since === runningSince ? tick.ranMs : 0;
  const seconds = Math.max(Math.floor((timeMs + ranMs) / 1000), 0) || 0;

  useEffect(() => {
    if (runningSince === undefined) return undefined;
    const read = (): number => Math.max(Date.now() - runningSince, 0);
    const untilNextSecond = (): number => 1000 - ((timeMs + read()) % 1000);
    const onTick = (): void => {
      setTick({ since: runningSince, ranMs: read() });
      timer = setTimeout(onTick, untilNextSecond());
    };
    const isBehind = (timeMs % 1000) + read() >= 1000;
    let timer = setTimeout(onTick, isBehind ? 0 : untilNextSecond());
    return () => clearTimeout(timer);
  }, [timeMs, runningSince]);

  return seconds;
}
