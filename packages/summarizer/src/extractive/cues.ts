/** Wording that marks a sentence's job, in English and Chinese. Other languages are picked by position alone. */
export const CUES = {
  rule: /\b(?:always|never|must|make sure|be sure to|prefer\w*|from now on|avoid|no need to|should(?:n['’]?t| not| only)|(?:don['’]?t|do not) (?!know|think|see|have|understand|remember|get|recall))|^only\b|不要|不能|不得|不许|必须|务必|始终|一律|禁止|只能|只用|请勿|记住|注意|要求/i,
  order:
    /^(?:(?:please|also|and|but|important|note|remember|rule)[,:]? )*(?:always|never|don['’]?t|do not|make sure|avoid|only use|from now on)\b|\b(?:you|we) (?:must|should (?:never|always|not))\b|\bi (?:prefer|don['’]?t want)\b|不要|不得|务必|禁止|请勿/i,
  decision:
    /\b(?:because|instead|rather than|decided|chose|opted|root cause|the (?:\w+ )?(?:fix|issue|problem|bug|cause) (?:is|was)|trade-?off|go with|recommend)\b|因为|由于|决定|选择|采用|改用|原因|建议/i,
  result:
    /^(?:i(?:['’]ve| have)? )?(?:also )?(?:added|fixed|created|removed|updated|changed|implemented|renamed|moved|wrote|committed|pushed|merged|refactored|replaced|found)\b|\b(?:successfully|(?:has|have) been|(?:tests?|checks?|build|lint) (?:\w+ )?pass\w*|(?:is|are) (?:now|done|complete|green|in place))\b|已经?|完成|成功/i,
  intent:
    /^(?:(?:now|next|first|ok(?:ay)?|good|great),? )?(?:let me|let['’]s|i(?:['’]ll| will|['’]m going to| need to)|i['’]m \w+ing)\b|^(?:now|checking|running)\b|^(?:好的，)?(?:现在|接下来|首先，?)?(?:让我|我将|我来|我需要|我会)/i,
  next: /^(?:next\b|todo\b|remaining\b)|\b(?:next (?:\w+ )?(?:steps?|task)|remaining (?:items|work|steps|tasks)|still needs?|remains? to|left to do|a follow-up)\b|下一步|接下来|还需要|待办/i,
  obstacle:
    /\b(?:blocked|(?:i|we) (?:can['’]?t|cannot|couldn['’]t|could not|(?:am|was|were) unable)|still fail\w*|waiting (?:for|on))\b|无法|失败|受阻/i,
  pleasantry:
    /^(?:hi|hello|hey|thanks|thank you|great|perfect|excellent|good|sure|ok(?:ay)?|alright|done|got it|understood|you['’]re (?:\w+ )?(?:right|welcome))\b[^.!?,]{0,25}[.!,]?$|^(?:thank you|thanks) for\b|\b(?:let me know|feel free|anything else|have a (?:great|safe|good))\b|^(?:好的|谢谢|你好|您好|太好了|很好)[。！，]?$/i,
  /** A name, an amount or an id. */
  specific: /`[^`]+`|\d{2}|\w[/_]\w|[a-z][A-Z]/,
  question: /[?？]$/,
} as const;
