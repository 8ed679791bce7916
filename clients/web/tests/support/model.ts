/** What each simulated tab loads. */

export * as actions from "../../src/model/actions";
export { Coach } from "../../src/model/coach";
export * as earlier from "../../src/model/earlierWork";
export { nextUp } from "../../src/model/next";
export { storageFailed } from "../../src/model/stored";
export { searchToolbox } from "../../src/model/toolboxSearch";
