import { useEffect, useRef, useState } from "preact/hooks";
import { readInvitation } from "../../link/pairing";
import { ErrorNote, Sheet } from "../controls";

declare class BarcodeDetector {
  constructor(options: { formats: string[] });
  detect(source: HTMLVideoElement): Promise<{ rawValue: string }[]>;
}

const FRAME_MS = 150;

export const canScan = "BarcodeDetector" in window && "mediaDevices" in navigator;

/** Gives the first pairing link that the camera sees, or nothing if stopped first. */
async function scan(video: HTMLVideoElement, stopped: AbortSignal): Promise<string | undefined> {
  const detector = new BarcodeDetector({ formats: ["qr_code"] });
  const camera = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment" } });
  try {
    video.srcObject = camera;
    await video.play();
    while (!stopped.aborted) {
      const found = (await detector.detect(video)).find(({ rawValue }) => readInvitation(rawValue));
      if (found) return found.rawValue;
      await new Promise((resolve) => setTimeout(resolve, FRAME_MS));
    }
    return undefined;
  } finally {
    for (const track of camera.getTracks()) track.stop();
  }
}

export function Scanner({ onFound, onClose }: { onFound: (link: string) => void; onClose: () => void }) {
  const video = useRef<HTMLVideoElement>(null);
  const [error, setError] = useState("");
  useEffect(() => {
    const stop = new AbortController();
    scan(video.current as HTMLVideoElement, stop.signal).then(
      (link) => link && onFound(link),
      () => setError("The camera could not be used. Allow it in the browser’s settings, or paste the link."),
    );
    return () => stop.abort();
  }, []);
  return (
    <Sheet title="Point the camera at the QR code" onClose={onClose}>
      <video class="camera" ref={video} muted playsInline hidden={Boolean(error)} />
      <ErrorNote text={error} />
      <button type="button" class="button" onClick={onClose}>
        Cancel
      </button>
    </Sheet>
  );
}
