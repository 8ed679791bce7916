/** Everything that needs the Firebase SDK, so that only a paired device downloads it. */

export { redeem } from "./redeem";
export { FirebaseTransport } from "./transport";
