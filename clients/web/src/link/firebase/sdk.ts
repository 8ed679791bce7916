import { initializeApp } from "@firebase/app";
import { connectAuthEmulator, indexedDBLocalPersistence, initializeAuth } from "@firebase/auth";
import { child, forceWebSockets, getDatabase, ref } from "@firebase/database";
import type { Project } from "../pairing";

// Long polling, like the popup resolver that `getAuth` brings, works by loading scripts that the CSP forbids.
forceWebSockets();

export function open({ apiKey, databaseURL, root, authEmulator, appName }: Project) {
  const app = initializeApp(
    { apiKey, databaseURL },
    { name: appName, automaticDataCollectionEnabled: false },
  );
  const auth = initializeAuth(app, { persistence: indexedDBLocalPersistence });
  if (authEmulator) connectAuthEmulator(auth, authEmulator, { disableWarnings: true });
  const database = getDatabase(app);
  return { app, auth, database, node: (path: string) => child(ref(database), `${root}/${path}`) };
}

export type Sdk = ReturnType<typeof open>;
