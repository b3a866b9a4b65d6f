import { operatorMessageOf } from "@turnfold/protocol/errors";
import { createProgram } from "./create-program.ts";

// A reader that has seen enough, such as `head`, closes the pipe. That is no failure of the command.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

try {
  await createProgram().parseAsync();
} catch (error) {
  process.stderr.write(`error: ${operatorMessageOf(error)}\n`);
  process.exitCode = 1;
}

// An operator's hook module may hold timers or sockets open, so the process ends once its output is written.
process.stdout.write("", () => process.stderr.write("", () => process.exit()));
