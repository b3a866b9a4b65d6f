// Supplies its own summary, so that no model is called. List this file under "extensions" in the config file.
import type { Extension } from "@turnfold/engine";

const ownSummary: Extension = ({ on }) => {
  on("session_before_compact", ({ preparation }) => {
    const { messagesToSummarize, turnPrefixMessages, previousSummary, firstKeptEntryId, tokensBefore } =
      preparation;
    const requests = [...messagesToSummarize, ...turnPrefixMessages]
      .filter((message) => message.role === "user")
      .map((message) => `- ${JSON.stringify(message.content).slice(0, 200)}`);
    const summary = [previousSummary ?? "The user has asked:", ...requests].join("\n");
    return { compaction: { summary, firstKeptEntryId, tokensBefore } };
  });
};

export default ownSummary;
