import { isObject } from "@turnfold/protocol/json";
import { type JsonObject } from "../../content/json.ts";

const CLASSES = {
  system: "SystemMessage",
  human: "HumanMessage",
  ai: "AIMessage",
  tool: "ToolMessage",
  function: "FunctionMessage",
  generic: "ChatMessage",
};
export type LangChainType = keyof typeof CLASSES;

/** A chunk is a message that was put together from a stream. Python names it by its class. */
const TYPES = new Map<unknown, LangChainType>([
  ["chat", "generic"],
  ...(Object.entries(CLASSES) as Array<[LangChainType, string]>).flatMap(([type, name]) =>
    [type, name, `${name}Chunk`].map((spelling) => [spelling, type] as const),
  ),
]);

/** One of the ways in which LangChain saves a message. */
interface Shape {
  /** The field that holds the message's own fields, unless the record does. */
  holder?: "kwargs" | "data";
  /** The fields that say what a new message is. */
  marks(type: LangChainType): JsonObject;
}

const SERIALIZED: Shape = {
  holder: "kwargs",
  marks: (type) => ({ lc: 1, type: "constructor", id: ["langchain_core", "messages", CLASSES[type]] }),
};
const STORED: Shape = { holder: "data", marks: (type) => ({ type }) };
const FLAT: Shape = { marks: (type) => ({ type }) };

function shapeOf(record: JsonObject): Shape {
  if (record.lc !== undefined && isObject(record.kwargs)) return SERIALIZED;
  return isObject(record.data) ? STORED : FLAT;
}

export function langChainTypeOf(record: JsonObject): LangChainType | undefined {
  return TYPES.get(
    shapeOf(record) === SERIALIZED && Array.isArray(record.id) ? record.id.at(-1) : record.type,
  );
}

export function fieldsOf(record: JsonObject): JsonObject {
  const { holder } = shapeOf(record);
  return holder ? (record[holder] as JsonObject) : record;
}

export function withFields(record: JsonObject, changes: JsonObject): JsonObject {
  const { holder } = shapeOf(record);
  return holder ? { ...record, [holder]: { ...fieldsOf(record), ...changes } } : { ...record, ...changes };
}

/** A new message, saved in the same way as `sample`. */
export function recordLike(sample: JsonObject, type: LangChainType, fields: JsonObject): JsonObject {
  const shape = shapeOf(sample);
  return { ...shape.marks(type), ...(shape.holder ? { [shape.holder]: fields } : fields) };
}
