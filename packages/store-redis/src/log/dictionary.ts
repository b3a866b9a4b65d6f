/**
 * Phrases that recur in events, which zstd could not otherwise learn from one small record. It is part of the
 * stored format and must never change: a better one needs a new encoding in records.ts.
 */
export const DICTIONARY: Buffer = Buffer.from(
  [
    '{"type":"session_created","formatVersion":1,"at":',
    '{"type":"configured","changes":{"format":"',
    '{"type":"context_reset","totals":{"tokens":,"systemTokens":0,"messageCount":,"compactionId":null,"degraded":false,"keptFrom":',
    '{"type":"attempt_started","deadline":,"guarded":false,"at":',
    '{"type":"draft_requested","task":{"id":"","cut":{"baseCompactionId":null,"lastEditId":null,"firstKeptEntryId":"',
    '"summary":"## Goal\\n\\n## Constraints & Preferences\\n\\n## Progress\\n### Done\\n\\n### In Progress\\n\\n### Blocked',
    "\\n\\n## Key Decisions\\n\\n## Next Steps\\n\\n## Critical Context\\n\\n<read-files>\\n</read-files>\\n\\n<modified-files>\\n",
    '{"type":"request_recorded","keyHash":"","bodyHash":"","entryIds":["',
    '{"type":"usage_reported","calibration":{"ratio":',
    // OpenAI Chat Completions
    '{"role":"assistant","content":null,"tool_calls":[{"id":"call_","type":"function","function":{"name":"","arguments":"{\\"',
    '{"role":"tool","tool_call_id":"call_","content":"',
    // OpenAI Responses
    '{"type":"reasoning","id":"rs_","summary":[{"type":"summary_text","text":"**"}],"encrypted_content":"gAAAAA',
    '{"type":"message","role":"user","content":[{"type":"input_text","text":"',
    '{"type":"message","role":"assistant","content":[{"type":"output_text","text":"',
    '{"type":"function_call","name":"","arguments":"{\\"command\\":\\"","call_id":"call_',
    '{"type":"function_call_output","call_id":"call_","output":"',
    // Anthropic Messages
    '{"role":"assistant","content":[{"type":"thinking","thinking":"","signature":"',
    '{"type":"tool_use","id":"toolu_01","name":"","input":{"file_path":"',
    '{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01","content":"","is_error":false}]',
    ',"cache_control":{"type":"ephemeral"}',
    // Pi
    '","thinkingSignature":"{\\"id\\":\\"rs_\\",\\"type\\":\\"reasoning\\",\\"encrypted_content\\":\\"gAAAAA',
    '\\",\\"summary\\":[{\\"type\\":\\"summary_text\\",\\"text\\":\\"',
    '"},{"type":"toolCall","id":"call_","name":"bash","arguments":{"command":"","path":"","oldText":"","newText":"',
    '"}}],"api":"anthropic-messages","provider":"anthropic","model":"claude-',
    '"}}],"api":"openai-responses","provider":"openai","model":"gpt-',
    '","usage":{"input":,"output":,"cacheRead":,"cacheWrite":0,"totalTokens":',
    ',"cost":{"input":0.00,"output":0.00,"cacheRead":0.00,"cacheWrite":0,"total":0.0}},"stopReason":"toolUse","timestamp":1',
    ',"responseId":"resp_',
    '{"role":"toolResult","toolCallId":"call_","toolName":"read","content":[{"type":"text","text":"',
    '"}],"isError":false,"timestamp":1',
    // Every entry
    '{"type":"entry_appended","entry":{"type":"message","id":"","parentId":"","timestamp":"20',
    'Z","message":{"role":"assistant","content":[{"type":"text","text":"',
    '"}]}},"parent":,"role":"assistant","tokens":,"role":"user","tokens":,"role":"tool","tokens":',
    ',"depth":,"chain":"","contextTokens":,"at":1',
  ].join(""),
);
