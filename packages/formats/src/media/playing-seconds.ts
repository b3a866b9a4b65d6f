/** 128 kbit/s and 2 Mbit/s, for a file whose header does not give its length. */
const USUAL_BYTES_PER_SECOND = { audio: 16_000, video: 250_000 };
/** A header that claims less than 2 kbit/s is wrong. */
const LEAST_BYTES_PER_SECOND = 250;

/** How long a recording plays: by its header for WAV and MP4, and by its size otherwise. */
export function playingSeconds(bytes: Buffer, isVideo: boolean): number {
  const stated = wavSeconds(bytes) ?? mp4Seconds(bytes) ?? 0;
  if (stated > 0 && stated <= bytes.length / LEAST_BYTES_PER_SECOND) return stated;
  return bytes.length / USUAL_BYTES_PER_SECOND[isVideo ? "video" : "audio"];
}

function wavSeconds(bytes: Buffer): number | undefined {
  const format = bytes.toString("latin1", 8, 12) === "WAVE" ? bytes.indexOf("fmt ") : -1;
  return format < 0 || format + 20 > bytes.length
    ? undefined
    : bytes.length / bytes.readUInt32LE(format + 16);
}

/** The movie header gives ticks a second, and then the length in ticks. Its version 1 has 64-bit times. */
function mp4Seconds(bytes: Buffer): number | undefined {
  const header = bytes.toString("latin1", 4, 8) === "ftyp" ? bytes.indexOf("mvhd") : -1;
  if (header < 0 || header + 36 > bytes.length) return undefined;
  return bytes[header + 4] === 1
    ? Number(bytes.readBigUInt64BE(header + 28)) / bytes.readUInt32BE(header + 24)
    : bytes.readUInt32BE(header + 20) / bytes.readUInt32BE(header + 16);
}
