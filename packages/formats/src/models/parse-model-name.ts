import { LRUCache } from "lru-cache";

export interface ModelName {
  /** The model alone, in lower case, with "4.6" written "4-6": vendors and gateways differ in that. */
  key: string;
  /** What the name says of who serves it, outermost first. */
  prefixes: string[];
  /** A fine-tune, or a gateway's variant, that is not billed as the model itself is. */
  hasOwnPrices: boolean;
}

/** LangChain's `google_genai:` and Pydantic AI's `google-gla:`. In `deepseek-flash:online` the colon starts a suffix. */
const COLON_PREFIX = /^(?:[a-z_]+|(?:google|openai)-[a-z]+):/;
/** A region if any, the vendor, the model, and Bedrock's own version if any. */
const BEDROCK_ID = /^(?:([a-z-]+)\.)?[a-z]+\.([a-z].*?)(?:-v?\d:\d.*|-v\d)?$/;
/** OpenAI's `ft:BASE:org:suffix:id` and Azure's `BASE.ft-id`. */
const FINE_TUNE = /(?:^|[/:])ft:([^:]+).*|\.ft-.*/;
const VERTEX_VERSION = /(?:-v\d)?@.*/;
/** No model has a longer name, and the cost of matching grows with the length. */
const MAX_NAME_CHARACTERS = 512;

/** Each request asks about its model many times. */
const parsedNames = new LRUCache<string, ModelName>({ max: 1000, memoMethod: parse });

export const parseModelName = (name: string): ModelName =>
  parsedNames.memo(name.slice(0, MAX_NAME_CHARACTERS));

function parse(name: string): ModelName {
  const written = name.toLowerCase();
  const path = written.replace(FINE_TUNE, (_, base?: string) => (base ? `/${base}` : ""));
  const last = path.slice(path.lastIndexOf("/") + 1).replace(COLON_PREFIX, "");
  const prefixes = path.slice(0, path.length - last.length).split(/[/:]/);
  const [, region, onBedrock] = BEDROCK_ID.exec(last) ?? [];
  if (onBedrock) prefixes.unshift(...(region === "global" ? ["bedrock-global"] : []), "bedrock");
  return {
    key: (onBedrock ?? last)
      .replace(/[:[].*/, "")
      .replace(VERTEX_VERSION, "")
      .replace(/(?<=\d)\.(?=\d)/g, "-"),
    prefixes,
    hasOwnPrices: path !== written || /:(?:free|batch|extended)\b/.test(last),
  };
}
