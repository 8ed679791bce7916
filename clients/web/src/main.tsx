import "./styles/index.css";
import { type ComponentChild, render } from "preact";
import { HttpTransport } from "./link/http";
import { logIn, servedByRelay } from "./link/login";
import { paired } from "./link/pairing";
import type { Connect } from "./link/transport";
import { access } from "./model/access";
import { Coach } from "./model/coach";
import { App } from "./ui/App";
import { Pair } from "./ui/signIn/Pair";
import { StartupError } from "./ui/signIn/SignInFrame";
import { followViewport } from "./ui/viewport";
import { installWorker } from "./updates";

const SECRET = /^#(login|pair)=(.*?)(?:&to=(\/[\w/-]*))?$/;

async function chooseTransport(): Promise<Connect | undefined> {
  const project = paired.value;
  if (project) {
    // Asks the browser not to evict the sign-in and the outbox when space runs short.
    void navigator.storage?.persist?.();
    const { FirebaseTransport } = await import("./link/firebase");
    return (receiver, cached) => new FirebaseTransport(project, receiver, cached);
  }
  return (await servedByRelay()) ? (receiver, cached) => new HttpTransport(receiver, cached) : undefined;
}

/** Another tab may sign in or pair anew, and this one's transport is then of no more use. */
function followSignIns({ presence }: Coach): void {
  const pairing = paired.peek()?.appName;
  addEventListener("storage", () => {
    const isLetIn = presence.link.peek() === "denied" && access.peek() !== "lost";
    if (isLetIn || paired.peek()?.appName !== pairing) location.reload();
  });
}

async function firstScreen(): Promise<ComponentChild> {
  const [, purpose, secret = "", page] = SECRET.exec(location.hash) ?? [];
  // A secret must not stay in the address, where history and bookmarks would keep it.
  if (purpose) history.replaceState(null, "", location.pathname + (page ? `#${page}` : ""));
  if (page) dispatchEvent(new HashChangeEvent("hashchange"));
  if (purpose === "pair") return <Pair code={secret} />;
  // A used ticket does not matter if the cookie is still good. If it is not, the sign-in screen follows.
  if (purpose === "login") await logIn(secret).catch(() => undefined);
  const connect = await chooseTransport();
  if (!connect) return <Pair />;
  const coach = await Coach.open(connect);
  followSignIns(coach);
  return <App coach={coach} />;
}

addEventListener("hashchange", () => SECRET.test(location.hash) && location.reload());
followViewport();
void installWorker();
void firstScreen()
  .catch((error) => <StartupError error={error} />)
  .then((screen) => render(screen, document.getElementById("app") as HTMLElement));
