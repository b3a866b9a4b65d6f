/** Runs `work` after every call, but never twice at once, and with a pause between two runs. */
export function coalesce(work: () => Promise<unknown>, pauseMs: number): () => void {
  let isWanted = false;
  let isRunning = false;
  async function drain(): Promise<void> {
    isRunning = true;
    while (isWanted) {
      isWanted = false;
      await work();
      await new Promise((resume) => setTimeout(resume, pauseMs));
    }
    isRunning = false;
  }
  return () => {
    isWanted = true;
    if (!isRunning) void drain();
  };
}
