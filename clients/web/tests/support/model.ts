/** What each simulated tab loads. */

export * as actions from "../../src/model/actions";
export { Coach } from "../../src/model/coach";
export * as earlier from "../../src/model/earlier";
export { storageFailed } from "../../src/model/stored";
