import { useState } from "preact/hooks";
import { logIn } from "../../link/login";
import { ErrorNote, Form } from "../controls";
import { useAction } from "../useAction";
import { SignInFrame } from "./SignInFrame";

export function Login() {
  const [secret, setSecret] = useState("");
  const action = useAction();
  const submit = () => action.perform(() => logIn(secret).then(() => location.reload()));
  return (
    <SignInFrame title="Sign in to your coach">
      <p>
        Run <code>leetcode web</code> on your computer, and it opens this page signed in. From another device,
        paste the link that it prints, or the relay’s token.
      </p>
      <Form class="stack" onSubmit={submit}>
        <label class="field">
          <span>Token or link</span>
          <input
            type="password"
            autocomplete="off"
            value={secret}
            onInput={(event) => setSecret(event.currentTarget.value)}
          />
        </label>
        <ErrorNote text={action.error} />
        <button type="submit" class="button primary" disabled={!secret.trim() || action.busy}>
          Sign in
        </button>
      </Form>
    </SignInFrame>
  );
}
