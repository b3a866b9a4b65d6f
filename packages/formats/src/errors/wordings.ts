/**
 * How providers word each kind of error, in lower case. Every gap in a pattern is bounded, so that
 * matching takes linear time.
 */

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join("|"));

/** Codes that mean one thing only. Gateways often quote the upstream's code in their message. */
export const OVERFLOW_CODE =
  /context_?(length|window|size)_?(exceeded|overflow)|exceed_context_size|model_max_prompt_tokens_exceeded|prompt_?too_?long|input_?too_?long|context_?overflow|context_too_large|^1261$/;
export const QUOTA_CODE =
  /insufficient_(user_)?(quota|balance|credits?|funds)|billing_|exceeded_current_quota|payment_required|budget_exceeded|arrearage|^1113$/;
export const RATE_LIMIT_CODE = /rate_?limit|throttl|too_?many_?requests|resource_?exhausted/;
export const TRANSIENT_CODE =
  /overloaded|server_?error|unavailable|timeout|timed_?out|deadline_exceeded|^api_error$|^internal|^e(conn|pipe|ai_again|netunreach|hostunreach|notfound)|^und_err_/;

export const RATE_LIMIT = anyOf(
  /rate[ _-]?limit|too many requests|throttl|resource has been exhausted|usage limit/,
  /(tokens?|requests?)[ -]per[ -](sec|min|hour|day)|\b(tpm|rpm|tpd|rpd|itpm|otpm)\b/,
  /too many tokens,? please wait|quota exceeded for|concurrency limit|限流|频率/,
);

export const QUOTA = anyOf(
  /exceeded your (current )?(\w{1,20} )?quota|quota (is |has been )?(exceeded|exhausted)|out of (credits|quota)/,
  /(credit )?balance is (too low|insufficient)|insufficient (\w{1,20} )?(balance|credits?|funds|quota)|more credits|can only afford/,
  /(spending|spend|billing hard|monthly|credit) (limit|cap)|budget (has been )?exceeded|payment required|余额不足/,
);

/** A stated wait shows that a quota refills by itself. */
export const STATED_WAIT = /(retry|try again|resets?) (in|after|at) /;

const OUTPUT_SETTING =
  /max[ _]?(completion|output|new)?[ _]?tokens|maximum (number of )?(completion |output )?tokens you requested|max_gen_len/;

/** The output cap is wrong by itself, whatever the input. */
export const OUTPUT_CAP = anyOf(
  /at most [\d,]{1,12} (completion|output) tokens|maximum (allowed )?(number of )?(output|completion) tokens/,
  new RegExp(
    `(${OUTPUT_SETTING.source})[^+]{0,60}?(too (large|high|big)|exceed|greater than|less than|must be|should be|range|above|<=|at most|>)`,
  ),
  new RegExp(`(range of|invalid) .?(${OUTPUT_SETTING.source})`),
);

/** Input and output together exceed the window, so a shorter input fixes it. */
export const INPUT_PLUS_OUTPUT = anyOf(
  /(input|prompt|messages?)[^.]{0,60}(\+|\band\b|\bplus\b)[^.]{0,30}max(imum)?[ _]?(completion|output|new)?[ _]?tokens/,
  /max[ _]?(completion|output|new)?[ _]?tokens[^.]{0,30}(\+|\bplus\b)[^.]{0,30}(input|prompt)/,
  /(request has|prompt contains)( at least)? [\d,]{1,12} input tokens/,
  /max_tokens must be at least 1, got -\d/,
);

const INPUT = /\b(prompts?|inputs?|messages?|conversation|context|history|request|payload|sequence|tokens?)\b/
  .source;

/** These mention the model's context window, so they always mean an overflow. */
export const WINDOW_PASSED = anyOf(
  /(exceed|\bover\b|beyond|longer than|larger than|greater than|reach|too (long|large))[^\n]{0,80}context[ _-]?(window|length|size|limit)/,
  /context[ _-]?(window|length|size|limit)[^\n]{0,60}(exceed|overflow|is full|too (long|large)|not enough|reached)/,
  /context (window|length|size) is (only )?\d|context (overflow|is full)|out of context/,
  /max(imum)? (context|prompt|input|sequence|model)[ _](length|size|window|len|tokens)/,
);

/** These say that the request is too large, without saying which limit it broke. */
export const TOO_LARGE = anyOf(
  new RegExp(`${INPUT}[^\\n.]{0,50}too (long|large|big)`),
  /(prompt|input|messages?|conversation|tokens?)[^\n]{0,60}(exceed|longer than|greater than|more than)[^\n]{0,50}(max|limit|allowed)/,
  /(request|payload|body)( body| payload)?( size)? exceed[^\n]{0,40}(size|limit|bytes)/,
  /exceed[^\n]{0,40}(token limit|max(imum)? (\w{1,20} ){0,3}tokens)|token limit (is |was )?(exceeded|reached)/,
  /too many (\w{1,20} ){0,2}(tokens|images|bytes)|too much media|reduce the length of/,
  /range of (input|prompt) length|expected maxlength|n_keep[^\n]{0,30}n_ctx|inputs.{0,3} must have less than/,
  /(上下文|输入|提示词?|prompt).{0,20}(超长|过长|超过|超出)|(超过|超出).{0,20}(上下文|最大长度)/,
);

/** Among those, the limits that a gateway or a web server sets on a request's size. */
export const BYTE_LIMIT = /\bbytes\b|\d ?[kmg]i?b\b|payload|entity too large|request_too_large|\bbody\b/;
export const TOO_MANY_ATTACHMENTS = /too many (\w{1,20} ){0,2}(images|documents|files)|too much media/;

/** One field breaks a limit of its own, or the limit is one of time or load. No summary cures these. */
export const OTHER_LIMIT = anyOf(
  /tools?[[.]\d|tool_calls\[|call_id|\.(name|id|description)\b|(tool|function) (name|description)|schema (is )?too/,
  /image (dimensions?|exceeds|size)|dimensions exceed|invalid .?metadata/,
  /deadline|time ?out|timed out|time limit|(took|taking|waited) too long|concurren|max retries/,
);

export const TRANSIENT = anyOf(
  /overloaded|unavailable|bad gateway|internal (server )?error|server (had an )?error|at capacity|high demand|is busy|loading model/,
  /timed? ?out|deadline exceeded|try again later|(took|taking) too long|temporar|retry your request/,
  /terminated|socket|econn|epipe|eai_again|fetch failed|network|connection|other side closed|premature|disconnected|stream (ended|closed)/,
);
