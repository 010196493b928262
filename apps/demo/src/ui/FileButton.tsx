import { useRef, type ButtonHTMLAttributes, type ReactElement } from 'react';

interface FileButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  onFile: (file: File) => unknown;
}

/** A button that asks for a file. */
export function FileButton({ onFile, ...props }: FileButtonProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button {...props} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          // So that the same file can be chosen again.
          target.value = '';
          if (file) onFile(file);
        }}
      />
    </>
  );
}
