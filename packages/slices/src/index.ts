export { hashInSteps } from "./hash-in-steps.ts";
export { giveWay, inOneStep, inSlices, mapInSlices, type Steps, withoutPauses } from "./in-slices.ts";
export { parseInSteps } from "./parse-in-steps.ts";
export { piecesOf, SLICE_CHARACTERS } from "./pieces-of.ts";
export { isLongJson, jsonPieces, stringifyInSteps } from "./stringify-in-steps.ts";
export { JsonScanner } from "./json-scanner.ts";
