import type { ComponentChildren } from "preact";

/** The frame of every screen that comes before the app itself. */
export function SignInFrame({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <main class="sign-in">
      <div class="stack">
        <img src="icons/icon.svg" alt="" width="56" height="56" />
        <h1>{title}</h1>
        {children}
      </div>
    </main>
  );
}

export function StartupError({ error }: { error: unknown }) {
  return (
    <SignInFrame title="The app could not start">
      <p>It needs this browser’s storage, and a network the first time that it is opened.</p>
      <p class="quiet">{String(error)}</p>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        Try again
      </button>
    </SignInFrame>
  );
}
