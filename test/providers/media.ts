import { createCipheriv } from "node:crypto";
import { deflateSync } from "node:zlib";

/** The same bytes on every run, with no pattern for a tokenizer to find. */
export const noise = (length: number): Buffer =>
  createCipheriv("aes-128-ctr", Buffer.alloc(16), Buffer.alloc(16)).update(Buffer.alloc(length));

/** A PNG's header, followed by `padding` bytes. */
export function png(width: number, height: number, padding = 100): string {
  const header = Buffer.from("89504e470d0a1a0a0000000d494844520000000000000000", "hex");
  header.writeUInt32BE(width, 16);
  header.writeUInt32BE(height, 20);
  return Buffer.concat([header, noise(padding)]).toString("base64");
}

export function pdf(pages: number, { padding = 100, compressed = false } = {}): string {
  const objects = Buffer.from(
    `<< /Type /Pages /Count ${pages} >>\n${"<< /Type /Page /Parent 1 0 R >>\n".repeat(pages)}`,
  );
  const stream = [
    "<< /Type /ObjStm /Filter /FlateDecode >>\nstream\n",
    deflateSync(objects),
    "\nendstream\n",
  ];
  const pieces = ["%PDF-1.7\n", ...(compressed ? stream : [objects]), noise(padding), "\n%%EOF"];
  return Buffer.concat(pieces.map((piece) => Buffer.from(piece))).toString("base64");
}

/** Silence, at 16,000 samples of two bytes a second. */
export function wav(seconds: number): string {
  const file = Buffer.alloc(44 + seconds * 32_000);
  file.write("RIFF\0\0\0\0WAVEfmt ", "latin1");
  file.writeUInt32LE(32_000, 28);
  return file.toString("base64");
}

export function mp4(seconds: number, padding: number): string {
  const header = Buffer.alloc(64);
  header.write("\0\0\0\x08ftyp\0\0\0\0mvhd", "latin1");
  header.writeUInt32BE(1000, 28);
  header.writeUInt32BE(seconds * 1000, 32);
  return Buffer.concat([header, noise(padding)]).toString("base64");
}
