import type { Statement } from "./excerpts.ts";
import { paragraphStatements } from "./read-prose.ts";

const DECLARATION =
  /^(?:(?:export|default|pub|public|private|protected|static|async|abstract) )*(?:func(?: \([^)]{0,80}\))?|function|def|fn|class|interface|type|struct|enum|trait) (\w+)|^export const (\w+)|^(?:private|public|protected|async|get|set) (?:async )?(\w+)\(|^(\w+)\([^()]{0,120}\): |^(?:it|test|describe)\(["'](.{3,60}?)["']/;
const RECORD = /^(?:export |pub )?(?:interface|struct|enum|type) [^{}()]{1,80}\{$/;
const CONSTANT = /^(?:(?:export|pub|static|final|const|var) )*[A-Z]\w+(?::? [\w.]+)? = (?:[\d"'`]|errors\.)/;
const COMMENT = /^(?:\/\/+|\/?\*+\/?|#|""")(?: |$)/;
const NAMING = /^[A-Za-z][a-z]+[A-Z]\w* [a-z]+s /;
const COMPLAINT = /\b(?:throw|raise|Errorf|errors\.New)\b.{0,40}["'`]/;
const SETTING = /\w :?= [1-9][\d_.]*[;,]?$/;
const IMPORT = /^(?:import |from \S+ import |(?:\w+ )?"[\w./-]+"$)/;
/** Another's package, named by its host. */
const DEPENDENCY = /["']\w+\.\w+\//;
const FILLER = /^(?:package |#!|\W*$|(?:\} )?(?:else|try|return(?: nil| err)?|if err != nil)\W*$)/;
const TEST = /^(?:func Test|def test_|(?:it|test|describe)\()/;
const ASSERTION = /^(?:t\.|expect\(|assert|require\.)/;
const RECORD_LINES = 30;

export const declaredName = (line: string): string | undefined =>
  DECLARATION.exec(line)?.slice(1).find(Boolean);

/** Source code by its lines, with a comment as its sentences, and a type together with its fields. */
export function codeStatements(lines: readonly string[]): Statement[] {
  const statements: Statement[][] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index]!;
    if (COMMENT.test(line)) {
      const start = index;
      while (COMMENT.test(lines[index + 1] ?? "")) index++;
      const comment = lines.slice(start, index + 1).map((text) => text.replace(COMMENT, ""));
      const text = comment.join(" ").replace(/\*\/$/, "").trim();
      // A comment at the top says what the file is for, and one on a declaration what that is for.
      const documents = NAMING.test(text) || DECLARATION.test(lines[index + 1] ?? "");
      const worth = text.length < 30 ? 0.3 : documents || (start < 3 && lines.length > 3) ? 2.3 : 0.8;
      if (/\p{L}/u.test(text)) statements.push(paragraphStatements(`// ${text}`, worth));
    } else if (!FILLER.test(line)) {
      const text = line.replace(/ ?[{;]$/, "");
      const fields = RECORD.test(line) ? fieldsAfter(lines, index) : [];
      if (fields.length === 0) statements.push([{ text, worth: worthOf(line) }]);
      else statements.push([{ text: `${text} { ${fields.join("; ")} }`, worth: 3 }]);
    }
  }
  return statements.flat();
}

function fieldsAfter(lines: readonly string[], index: number): string[] {
  const body = lines.slice(index + 1, index + RECORD_LINES);
  const end = body.findIndex((line) => line.startsWith("}"));
  return (end < 0 && body.length > 0 ? [...body, "…"] : body.slice(0, end))
    .filter((line) => line && !COMMENT.test(line))
    .map((line) => line.replace(/ `.*|[;,]$|;? \/\/.*/, ""));
}

function worthOf(line: string): number {
  if (ASSERTION.test(line)) return -1;
  if (TEST.test(line)) return 1.4;
  if (CONSTANT.test(line)) return SETTING.test(line) ? 5 : 3;
  if (IMPORT.test(line)) return DEPENDENCY.test(line) ? 1.8 : -1;
  // A signature that goes on in the next line gives only a name.
  if (DECLARATION.test(line) && line.endsWith("(")) return 1.4;
  if (DECLARATION.test(line)) return /^(?:export|pub|func [A-Z])/.test(line) ? 2.3 : 1.7;
  return COMPLAINT.test(line) || SETTING.test(line) ? 1.1 : 0;
}
