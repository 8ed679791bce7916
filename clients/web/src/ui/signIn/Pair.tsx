import { ScanLine } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { pair, paired, readInvitation } from "../../link/pairing";
import { ErrorNote, Form } from "../controls";
import { useAction } from "../useAction";
import { canScan, Scanner } from "./Scanner";
import { SignInFrame } from "./SignInFrame";

/** A Home Screen app on iOS shares no storage with Safari, so pairing in Safari would waste the link. */
const inSafariTab = "standalone" in navigator && navigator.standalone === false;

function openApp(): void {
  history.replaceState(null, "", location.pathname);
  location.reload();
}

/** `code` is from the link that opened the app, if one did. */
export function Pair({ code = "", revoked = false }: { code?: string; revoked?: boolean }) {
  const [link, setLink] = useState(code);
  const [scanning, setScanning] = useState(false);
  const [old] = useState(paired.peek());
  const action = useAction();
  const submit = (text: string) => action.perform(() => pair(text).then(openApp));

  // Any page can link here, so a link alone never moves a paired device to another database.
  useEffect(() => {
    if (code && !old && !inSafariTab) void submit(code);
  }, []);

  const target = readInvitation(link)?.project.databaseURL;
  return (
    <SignInFrame title={revoked ? "This device is no longer paired" : "Pair this device"}>
      {revoked && (
        <p>
          Its access was revoked. Work that was never sent is kept, and is offered back once you pair again.
        </p>
      )}
      <p>
        Run <code>leetcode pair</code> on your computer. Then {canScan && "scan its QR code, or "}paste its
        link here.
      </p>
      {inSafariTab && (
        <p class="quiet">
          To use this from your Home Screen, add it there first (Share, then Add to Home Screen) and pair
          inside it.
        </p>
      )}
      {scanning && (
        <Scanner
          onClose={() => setScanning(false)}
          onFound={(found) => {
            setScanning(false);
            setLink(found);
            void submit(found);
          }}
        />
      )}
      <Form class="stack" onSubmit={() => submit(link)}>
        <label class="field">
          <span>Pairing link</span>
          <input
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            value={link}
            onInput={(event) => setLink(event.currentTarget.value)}
          />
        </label>
        {old && target && target !== old.databaseURL && (
          <ErrorNote
            text={`This link is for another database, ${new URL(target).host}. Go on only if that one is yours.`}
          />
        )}
        <ErrorNote text={action.error} />
        <button type="submit" class="button primary" disabled={!link.trim() || action.busy}>
          {action.busy ? "Pairing…" : "Pair"}
        </button>
      </Form>
      {canScan && (
        <button type="button" class="button" onClick={() => setScanning(true)}>
          <ScanLine /> Scan the QR code
        </button>
      )}
      {old && !revoked && (
        <button type="button" class="button plain" onClick={openApp}>
          Keep the current pairing
        </button>
      )}
    </SignInFrame>
  );
}
