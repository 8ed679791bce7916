import type {
  Chat,
  Draft,
  LessonIndex,
  LessonView,
  Pack,
  Progress,
  Request,
  Result,
  SessionIndex,
  SessionView,
} from "../protocol";

export type LinkState = "connecting" | "up" | "down" | "denied";

/** Where a transport delivers what the relay sends. Anything may arrive twice, or late. */
export interface Receiver {
  link(state: LinkState): void;
  /** The relay was alive at this time, by this device's clock. It is 0 when the relay has said that it stopped. */
  heartbeat(at: number): void;
  /** Whether the relay has a database through which a phone could reach it. Only HTTP has to ask. */
  phoneLink(isSetUp: boolean): void;
  index(index: SessionIndex): void;
  pack(pack: Pack): void;
  progress(progress: Progress): void;
  /** Null when the other end has no such session. */
  view(session: string, view: SessionView | null): void;
  chat(session: string, messages: Chat): void;
  draft(session: string, draft: Draft): void;
  lessonIndex(index: LessonIndex): void;
  /** Null when the other end has no such lesson. */
  lesson(id: string, view: LessonView | null): void;
}

/** What the cache has already, so that a transport need not download it again. */
export interface CachedData {
  packHash(): string | undefined;
  messageCount(session: string): number;
}

/** A way to the relay. It moves data and reconnects; it stores nothing and decides nothing. */
export interface Transport {
  /** Whether something in between holds requests, in order, while the relay is away. */
  readonly buffered: boolean;
  /** Delivers a session's view, chat and draft until the returned function is called. */
  watch(session: string): () => void;
  /** The same for a lesson's view, and the draft of its open step. */
  watchLesson(id: string): () => void;
  /** Rejects when the link is lost first. The request may or may not have arrived: send it again. */
  send(request: Request): Promise<Result>;
}

export type Connect = (receiver: Receiver, cached: CachedData) => Transport;
