import { CircleAlert, Search } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";

export function ErrorNote({ text }: { text: string }) {
  if (!text) return null;
  return (
    <p class="error-note" role="alert">
      <CircleAlert /> {text}
    </p>
  );
}

interface SearchProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  onEnter?: () => void;
}

export function SearchBox(props: SearchProps) {
  return (
    <div class="search">
      <Search />
      <input
        type="search"
        aria-label={props.label}
        placeholder={props.label}
        autocomplete="off"
        value={props.value}
        onInput={(event) => props.onChange(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.ctrlKey || event.metaKey || event.isComposing) return;
          event.preventDefault();
          props.onEnter?.();
        }}
      />
    </div>
  );
}

interface FieldProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  rows?: number;
  placeholder?: string;
  hideLabel?: boolean;
  /** Set it for data, which a phone must not autocorrect. */
  literal?: boolean;
  /** Give it for a one-line field, in which Enter moves on or submits. */
  onEnter?: (field: HTMLTextAreaElement) => void;
}

/** It grows with its text, so that a long answer can be read whole on a narrow screen. */
export function Field(props: FieldProps) {
  const { label, value, onChange, rows = 1, placeholder, hideLabel, literal, onEnter } = props;
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={hideLabel ? "visually-hidden" : undefined}>
        {label}
      </label>
      <div class="grows" data-text={value}>
        <textarea
          id={id}
          rows={rows}
          value={value}
          placeholder={placeholder}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={!literal}
          onInput={(event) => onChange(event.currentTarget.value)}
          onKeyDown={(event) => {
            const modified = event.shiftKey || event.ctrlKey || event.metaKey || event.isComposing;
            if (!onEnter || event.key !== "Enter" || modified) return;
            event.preventDefault();
            onEnter(event.currentTarget);
          }}
        />
      </div>
    </div>
  );
}

/** A form that Ctrl+Enter submits from any field. */
export function Form(props: {
  id?: string;
  class?: string;
  onSubmit: () => void;
  children: ComponentChildren;
}) {
  const submit = (event: Event) => {
    event.preventDefault();
    props.onSubmit();
  };
  return (
    <form
      id={props.id}
      class={props.class}
      onSubmit={submit}
      onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && submit(event)}
    >
      {props.children}
    </form>
  );
}

/** A modal dialog: at the bottom of a phone, in the middle of a desktop. */
export function Sheet(props: { title: string; onClose: () => void; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const shown = dialog.current;
    shown?.showModal();
    // Closing it before it is removed is what gives focus back to the button that opened it.
    return () => shown?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: this is the tap on the backdrop; Escape is built in
    <dialog
      class="sheet"
      ref={dialog}
      aria-labelledby={id}
      onCancel={props.onClose}
      onClick={(event) => event.target === dialog.current && props.onClose()}
    >
      <div class="stack">
        <h2 id={id}>{props.title}</h2>
        {props.children}
      </div>
    </dialog>
  );
}

export function CopyButton({ label, text }: { label: string; text: string }) {
  const [last, setLast] = useState<{ text: string; outcome: string }>();
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setLast({ text, outcome: "Copied" });
    } catch {
      // The browser refused, or it has no clipboard, as on plain HTTP.
      setLast({ text, outcome: "Select it to copy" });
    }
  };
  return (
    <button type="button" class="button small" aria-live="polite" disabled={!text} onClick={copy}>
      {last?.text === text ? last.outcome : label}
    </button>
  );
}

export function Difficulty({ level }: { level: string | null | undefined }) {
  return level ? <span class={`difficulty ${level.toLowerCase()}`}>{level}</span> : null;
}
