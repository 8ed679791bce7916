import { type MutableRef, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CodeEditor, Options } from "../../editor";
import { ErrorNote } from "../controls";

/** Loads CodeMirror on first use, and keeps it showing `code`. */
export function Editor({ handle, ...options }: Options & { handle: MutableRef<CodeEditor | undefined> }) {
  const host = useRef<HTMLDivElement>(null);
  const latest = useRef(options);
  latest.current = options;
  const [error, setError] = useState("");

  useEffect(() => {
    import("../../editor").then(
      ({ CodeEditor }) => {
        if (host.current) handle.current = new CodeEditor(host.current, () => latest.current);
      },
      () =>
        setError("The editor could not be downloaded. Reload when you have a network; your code is kept."),
    );
    return () => handle.current?.destroy();
  }, []);
  useLayoutEffect(() => handle.current?.update(), [options.code, options.lang, options.readOnly]);

  return error ? <ErrorNote text={error} /> : <div class="editor" ref={host} />;
}
