import { Ellipsis, Lightbulb, MessageCircle, SendHorizontal, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask, say } from "../../model/actions";
import { awaits, type Started } from "../../model/sitting";
import { useCoach } from "../context";
import { ErrorNote, Field, Form } from "../controls";
import type { Action } from "../useAction";
import { touch } from "../viewport";
import { MoreSheet } from "./MoreSheet";

interface DockProps {
  sitting: Started;
  action: Action;
  /** The main button. */
  children: ComponentChildren;
}

/** The actions, where a thumb is. The message box opens above them. */
export function Dock({ sitting, action, children }: DockProps) {
  const coach = useCoach();
  const notes = coach.notes.of(sitting.session);
  const { message } = notes.value;
  const hasMessage = message !== "";
  const [chatting, setChatting] = useState(hasMessage);
  const [more, setMore] = useState<"menu" | "reveal">();
  const dock = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (hasMessage) setChatting(true);
  }, [hasMessage]);
  useLayoutEffect(() => dock.current?.querySelector("textarea")?.focus(), [chatting]);

  const write = (text: string) => {
    notes.value = { ...notes.value, message: text };
  };
  const send = () => {
    // The relay takes this word as the request itself, and it cannot be undone.
    if (sitting.live && message.trim().toLowerCase() === "reveal") {
      write("");
      setMore("reveal");
    } else if (message.trim()) {
      void action.perform(() => say(coach, sitting));
    }
  };

  return (
    <div class="dock" ref={dock}>
      <ErrorNote text={action.error} />
      {chatting && (
        <Form class="chat-box" onSubmit={send}>
          <button
            type="button"
            class="button plain round"
            aria-label="Close the message box"
            onClick={() => setChatting(false)}
          >
            <X />
          </button>
          <Field
            label="Message"
            hideLabel
            placeholder="Ask the coach"
            value={message}
            onChange={write}
            onEnter={touch.value ? undefined : send}
          />
          <button type="submit" class="button primary round" aria-label="Send" disabled={!message.trim()}>
            <SendHorizontal />
          </button>
        </Form>
      )}
      {sitting.live && (
        <button type="button" class="tool" onClick={() => setMore("menu")}>
          <Ellipsis /> More
        </button>
      )}
      <button type="button" class="tool" aria-expanded={chatting} onClick={() => setChatting(!chatting)}>
        <MessageCircle /> Chat
      </button>
      {sitting.live && (
        <button
          type="button"
          class="tool"
          disabled={awaits(sitting, "hint")}
          onClick={() => action.perform(() => ask(coach, sitting, "hint"))}
        >
          <Lightbulb /> Hint
        </button>
      )}
      {children}
      {more && (
        <MoreSheet
          first={more}
          onClose={() => setMore(undefined)}
          onConfirm={(kind) => void action.perform(() => ask(coach, sitting, kind))}
        />
      )}
    </div>
  );
}
