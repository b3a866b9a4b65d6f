import { BaseSequencer, type TestSpecification } from "vitest/node";

const waitsOnProcesses = ({ moduleId }: TestSpecification): boolean =>
  /\/test\/(faults|contract)\//.test(moduleId);

/**
 * These files mostly wait for real locks to lapse and processes to come back, so others can run meanwhile.
 * In a fresh clone vitest has no timings, and would start them last because they are short.
 */
export class SlowFilesFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const sorted = await super.sort(files);
    return [...sorted.filter(waitsOnProcesses), ...sorted.filter((file) => !waitsOnProcesses(file))];
  }
}
