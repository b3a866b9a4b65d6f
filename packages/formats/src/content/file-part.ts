import type { FilePart } from "@turnfold/protocol";
import { unescape } from "node:querystring";

const DATA_URL_HEAD = /^data:([^,;]{0,200})([^,]{0,200}),/;
const TEXT_MEDIA_TYPE =
  /^text\/|[/+](json|xml|yaml|x-yaml|x-ndjson|javascript|typescript|sql|toml|x-sh)(;|$)/i;
const TEXT_FILE_NAME = /\.(txt|md|csv|tsv|log|json|jsonl|xml|ya?ml|html?|css|[jt]sx?|py|go|rs|java|sh|sql)$/i;

interface GivenFile {
  name?: string | null;
  mediaType?: string | null;
  /** Base64, or a data URL. */
  data?: string | null;
  /** A file id or a URL. */
  reference?: string | null;
}

/** A text file is decoded, so that it is counted, summarized and recalled by its content. */
export function filePart(file: GivenFile): FilePart {
  const source = file.data ?? file.reference ?? "";
  const dataUrl = DATA_URL_HEAD.exec(source);
  const mediaType = dataUrl?.[1] || file.mediaType;
  const part: FilePart = {
    type: "file",
    ...(file.name && { name: file.name }),
    ...(mediaType && { mediaType }),
  };
  const isText = mediaType ? TEXT_MEDIA_TYPE.test(mediaType) : TEXT_FILE_NAME.test(file.name ?? "");
  if (!isText || !(dataUrl || file.data)) return { ...part, source };
  const payload = source.slice(dataUrl?.[0].length);
  const isBase64 = !dataUrl || dataUrl[2]?.endsWith(";base64");
  return { ...part, text: isBase64 ? Buffer.from(payload, "base64").toString() : unescape(payload) };
}
