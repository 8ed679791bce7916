import { Ellipsis, Lightbulb, MessageCircle, SendHorizontal, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask, say } from "../../model/actions";
import { awaits, type StartedSession } from "../../model/sessionState";
import { useCoach } from "../context";
import { ErrorNote, Field, Form } from "../controls";
import type { Action } from "../useAction";
import { touch } from "../viewport";
import { MoreSheet } from "./MoreSheet";

interface ActionBarProps {
  state: StartedSession;
  action: Action;
  /** The main button. */
  children: ComponentChildren;
}

/** The bar of actions at the bottom of the coach's pane. The message box opens above it. */
export function ActionBar({ state, action, children }: ActionBarProps) {
  const coach = useCoach();
  const notes = coach.notes.of(state.session);
  const { message } = notes.value;
  const hasMessage = message !== "";
  const [chatting, setChatting] = useState(hasMessage);
  const [more, setMore] = useState<"menu" | "reveal">();
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (hasMessage) setChatting(true);
  }, [hasMessage]);
  useLayoutEffect(() => bar.current?.querySelector("textarea")?.focus(), [chatting]);

  const write = (text: string) => {
    notes.value = { ...notes.value, message: text };
  };
  const send = () => {
    // The relay takes this word as the request itself, and it cannot be undone.
    if (state.live && message.trim().toLowerCase() === "reveal") {
      write("");
      setMore("reveal");
    } else if (message.trim()) {
      void action.perform(() => say(coach, state));
    }
  };

  return (
    <div class="action-bar" ref={bar}>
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
      {state.live && (
        <button type="button" class="tool" onClick={() => setMore("menu")}>
          <Ellipsis /> More
        </button>
      )}
      <button type="button" class="tool" aria-expanded={chatting} onClick={() => setChatting(!chatting)}>
        <MessageCircle /> Chat
      </button>
      {state.live && (
        <button
          type="button"
          class="tool"
          disabled={awaits(state, "hint")}
          onClick={() => action.perform(() => ask(coach, state, "hint"))}
        >
          <Lightbulb /> Hint
        </button>
      )}
      {children}
      {more && (
        <MoreSheet
          first={more}
          onClose={() => setMore(undefined)}
          onConfirm={(kind) => void action.perform(() => ask(coach, state, kind))}
        />
      )}
    </div>
  );
}
