import { rules } from "@secretlint/secretlint-rule-preset-recommend";

export const MASK = "[masked]";
const NAME_CHARACTERS = 80;
const VALUE_CHARACTERS = 2000;

type Rule = (typeof rules)[number];
type Finding = { range: readonly [number, number]; message: Record<string, unknown> | undefined };

let findings: Finding[] = [];

/** secretlint's own runner is asynchronous, and its rules are not. They need only these two functions of it. */
const ruleContext = {
  createTranslator: () => (_id: string, facts?: Finding["message"]) => facts,
  report: (finding: Finding) => findings.push(finding),
} as unknown as Parameters<Rule["create"]>[0];

/** Its filter rules are left out: a comment in a tool's output must not turn masking off. */
const scanners = rules
  .filter(({ meta }) => !meta.id.includes("-filter-"))
  .map((rule) => rule.create(ruleContext, {}));

/** Secrets that only their surroundings give away. The first group is what stays. */
const IN_CONTEXT = [
  /(-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----)(?:[\s\d→|+-]|\\n)*[\w+/=]{16}(?:[\w+/=\s→]|\\n)*/g,
  /(:\/\/[^\s:/@]{0,100}:)(?![$<{])[^\s/@]{1,200}(?=@)/g,
  /(\b(?:Bearer|Authorization["']?: ?["']?(?:Basic|[Tt]oken)) )(?=[\w.~+/-]{0,60}[\d=])[\w.~+/=-]{12,}/g,
  /()(?<![\w-])(?:eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{8,}|(?:AKIA|ASIA)[A-Z0-9]{16}\b)/g,
];

const SECRET_NAME =
  /(?:secret|passw(?:or)?d|passphrase|token|credentials?|(?:api|access|private|secret|signing|encryption|license|master)[_-]?key(?:_base)?)$/i;
const SECRET_VARIABLE = /_(?:KEY|PASS|PWD|PW|PAT|DSN|SALT|AUTH)$|SECRET|PASSWORD/;
const ASSIGNED_NAME = /(?<![\w-])([\w-]{3,80})(\\?["']?[ \t]{0,8}(?::=|[=:])[ \t]{0,8})/g;
const VALUE = /(\\?["'`])(.{1,2000}?)\1|(?:[^\s\\"'`]|\\[^n"])+/y;
const PLACEHOLDER = /^(?:[=>$<{[]|(?:true|false|null|none|nil|undefined|string)\b|process\.env|os\.environ)/i;

/** Replaces keys, tokens and passwords, and leaves the names that they go by. */
export function maskCredentials(text: string): string {
  const masked = maskAssignments(maskKnownShapes(text));
  return IN_CONTEXT.reduce((rest, pattern) => rest.replace(pattern, `$1${MASK}`), masked);
}

/** In a call's arguments, a field's name may be all that marks its value. */
export const isSecretField = (name: string, value: string): boolean =>
  isSecretName(name.slice(-NAME_CHARACTERS)) &&
  isSecret(name.slice(-NAME_CHARACTERS), value.slice(0, VALUE_CHARACTERS), "quoted");

function maskKnownShapes(content: string): string {
  findings = [];
  const source = { content } as Parameters<NonNullable<(typeof scanners)[number]["file"]>>[0];
  for (const scanner of scanners) void scanner.file?.(source);
  const ranges = findings.map(({ range: [start, end], message }): [number, number] => {
    // A rule may start its range at the name before the secret, so the secret is looked up from there.
    const secret = Object.values(message ?? {}).find((fact) => String(fact).length === end - start);
    const found = typeof secret === "string" ? Math.max(start, content.indexOf(secret, start)) : start;
    return [found, found + end - start];
  });
  return maskRanges(
    content,
    ranges.sort(([a], [b]) => a - b),
  );
}

function maskAssignments(text: string): string {
  const ranges: Array<[number, number]> = [];
  let readUpTo = 0;
  for (const { 0: whole, 1: name = "", 2: sign, index } of text.matchAll(ASSIGNED_NAME)) {
    if (index < readUpTo || !isSecretName(name)) continue;
    const start = (VALUE.lastIndex = index + whole.length);
    const [bare = "", quote = "", value = bare] = VALUE.exec(text) ?? [];
    readUpTo = start + bare.length;
    const isVariable = sign === "=" && !/[(,] ?$/.test(text.slice(Math.max(0, index - 2), index));
    if (isSecret(name, value, isVariable ? "variable" : quote ? "quoted" : "bare"))
      ranges.push([start + quote.length, start + quote.length + value.length]);
  }
  return maskRanges(text, ranges);
}

const isSecretName = (name: string): boolean => SECRET_NAME.test(name) || SECRET_VARIABLE.test(name);

/** Source code assigns to such names too, so outside `NAME=value` the value has to look like a secret. */
function isSecret(name: string, value: string, form: "variable" | "quoted" | "bare"): boolean {
  if (value.length < 3 || PLACEHOLDER.test(value)) return false;
  if (form === "variable") return true;
  if (form === "bare" && /[()]|^[a-z_]\w*\.[a-z_]|^\w+[,;]$/i.test(value)) return false;
  if (/pass/i.test(name) || (form === "quoted" && name === name.toUpperCase())) return true;
  return /^\S{8,}$/.test(value) && (/\d/.test(value) || value.length >= 24);
}

function maskRanges(text: string, ranges: ReadonlyArray<readonly [number, number]>): string {
  let masked = "";
  let done = 0;
  for (const [start, end] of ranges) {
    if (start >= done) masked += text.slice(done, start) + MASK;
    done = Math.max(done, end);
  }
  return masked + text.slice(done);
}
