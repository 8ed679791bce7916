import { onAuthStateChanged } from "@firebase/auth";
import {
  goOffline,
  goOnline,
  type ListenOptions,
  onChildAdded,
  onValue,
  orderByKey,
  query,
  ref,
  set,
  startAt,
} from "@firebase/database";
import { type Failure, messageKey, type Request, type Result } from "../../protocol";
import type { Project } from "../pairing";
import type { CachedData, Receiver, Transport } from "../transport";
import { open, type Sdk } from "./sdk";

const NOT_WRITTEN: Failure = {
  ok: false,
  code: "bad_request",
  error: "Your database refused that request. Check that its rules are the current ones, then send it again.",
  retry: false,
};

/** The learner's Realtime Database, which the relay mirrors. Downloads are metered, so each listener is narrow. */
export class FirebaseTransport implements Transport {
  readonly buffered = true;
  private readonly sdk: Sdk;
  private readonly onLoss = new Set<() => void>();

  constructor(
    project: Project,
    private readonly receiver: Receiver,
    private readonly cached: CachedData,
  ) {
    this.sdk = open(project);
    const { auth, database } = this.sdk;
    onAuthStateChanged(auth, (user) => (user ? this.listen(user.uid) : this.denied()));
    // Left alone, the SDK takes a minute or more to notice a dead socket.
    const follow = () => (navigator.onLine ? goOnline(database) : goOffline(database));
    for (const event of ["online", "offline", "visibilitychange"]) addEventListener(event, follow);
  }

  watch(session: string): () => void {
    const path = `sessions/${session}`;
    const next = messageKey(this.cached.messageCount(session) + 1);
    const stops = [
      onChildAdded(
        query(this.sdk.node(`${path}/chat`), orderByKey(), startAt(next)),
        (message) => this.receiver.chat(session, { [String(message.key)]: message.val() }),
        () => this.denied(),
      ),
      this.on<string>(`${path}/draft`, (text) => text && this.receiver.draft(session, JSON.parse(text))),
      this.on<string>(`${path}/state`, (text) => this.receiver.view(session, text ? JSON.parse(text) : null)),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  watchLesson(id: string): () => void {
    const stops = [
      this.on<string>(`lessons/${id}/draft`, (text) => {
        const { session, draft } = JSON.parse(text ?? "{}");
        if (draft) this.receiver.draft(session, draft);
      }),
      this.on<string>(`lessons/${id}/state`, (text) =>
        this.receiver.lesson(id, text ? JSON.parse(text) : null),
      ),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  send({ rid, ...req }: Request): Promise<Result> {
    return new Promise((resolve, reject) => {
      const finish = (result?: Result) => {
        stop();
        this.onLoss.delete(finish);
        if (result) resolve(result);
        else reject(new Error("The link was lost."));
      };
      // A result is deleted after an hour, so after a gap it takes a resend to be sure of seeing one.
      this.onLoss.add(finish);
      const stop = this.on<string>(`requests/${rid}/result`, (text) => text && finish(JSON.parse(text)));
      const signed = { ...req, uid: this.sdk.auth.currentUser?.uid ?? null };
      set(this.sdk.node(`requests/${rid}/req`), signed).catch(() => finish(NOT_WRITTEN));
    });
  }

  private listen(uid: string): void {
    const info = (name: string) => ref(this.sdk.database, `.info/${name}`);
    let skew = 0;
    onValue(info("serverTimeOffset"), (offset) => {
      skew = offset.val() ?? 0;
    });
    this.on(`devices/${uid}`, (device) => device ?? this.denied());
    let [beat, stopped] = [0, false];
    const tell = () => this.receiver.heartbeat(beat && !stopped ? beat - skew : 0);
    this.on<boolean>("heartbeat/stopped", (value) => {
      stopped = Boolean(value);
      if (beat) tell();
    });
    this.on<number>("heartbeat/beat", (value) => {
      beat = value ?? 0;
      tell();
    });
    this.on<string>("index", (text) => text && this.receiver.index(JSON.parse(text)));
    this.on<string>("progress", (text) => text && this.receiver.progress(JSON.parse(text)));
    this.on<string>("lesson_index", (text) => text && this.receiver.lessonIndex(JSON.parse(text)));
    this.on<string>("pack/hash", (hash) => {
      if (!hash || hash === this.cached.packHash()) return;
      this.on<string>("pack/data", (text) => text && this.receiver.pack(JSON.parse(text)), {
        onlyOnce: true,
      });
    });
    // "Up" waits for the first heartbeat, or every launch would begin with "Computer offline".
    const followConnection = () =>
      onValue(info("connected"), (connected) => (connected.val() ? this.receiver.link("up") : this.lost()));
    this.on("heartbeat/beat", followConnection, { onlyOnce: true });
  }

  private on<T>(path: string, take: (value: T | null) => void, options: ListenOptions = {}): () => void {
    return onValue(
      this.sdk.node(path),
      (snapshot) => take(snapshot.val()),
      () => this.denied(),
      options,
    );
  }

  private denied(): void {
    this.receiver.link("denied");
    this.lost();
  }

  private lost(): void {
    this.receiver.link("down");
    for (const fail of this.onLoss) fail();
  }
}
