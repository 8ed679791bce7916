import { CircleAlert, CloudOff, Download, MonitorOff } from "lucide-preact";
import { storageFailed } from "../model/stored";
import { applyUpdate } from "../updates";
import { useCoach } from "./context";

const LABELS = {
  live: "Live",
  connecting: "Connecting",
  "no-network": "Offline",
  "computer-offline": "Waiting",
};

export function StatusChip() {
  const status = useCoach().presence.status.value;
  return <span class={`status ${status}`}>{LABELS[status]}</span>;
}

/** Warnings about the network and storage, and the offer of an update. */
export function Banners() {
  const status = useCoach().presence.status.value;
  return (
    <div class="banners" role="status">
      {status === "computer-offline" && (
        <p>
          <MonitorOff />
          <span>
            <strong>Computer offline.</strong> Keep going: your work is graded when it wakes.
          </span>
        </p>
      )}
      {status === "no-network" && (
        <p>
          <CloudOff />
          <span>
            <strong>No network.</strong> Keep going: your work is sent when you are back.
          </span>
        </p>
      )}
      {storageFailed.value && (
        <p>
          <CircleAlert />
          <span>
            <strong>Storage is full.</strong> Copy what you have typed before you close this page.
          </span>
        </p>
      )}
      {applyUpdate.value && (
        <p>
          <Download />
          <span>A new version is ready.</span>
          <button type="button" class="link" onClick={applyUpdate.value}>
            Update
          </button>
        </p>
      )}
    </div>
  );
}
