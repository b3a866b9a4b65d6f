/**
 * CI sets this. Without it some tests are smaller or left out, so that the suite is quick enough to work with.
 * A test that reads it must be named in `report-left-out.ts`.
 */
export const isFullRun: boolean = process.env.TURNFOLD_FULL_TESTS === "1";
