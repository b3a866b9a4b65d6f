import { IMAGE_TOKENS, type MediaPart } from "@turnfold/core";
import { imageSize } from "image-size";
import { countPdfPages } from "./count-pdf-pages.ts";
import { playingSeconds } from "./playing-seconds.ts";

/** In a provider's tokens. An image costs one for each square patch. */
export interface MediaRates {
  patchPixels: number;
  leastPerImage?: number;
  mostPerImage: number;
  page: number;
  audioSecond: number;
  videoSecond: number;
}

/** PNG, JPEG, GIF and WebP. The providers take no others, so no other parser is given a caller's bytes. */
const IMAGE_SIGNATURE = /^(.PNG|\xff\xd8\xff|GIF8|RIFF.{4}WEBP)/s;
const AUDIO_SIGNATURE = /^(RIFF.{4}WAVE|ID3|OggS|fLaC)/s;

/** An attachment that is given by its URL or id, or that cannot be read, costs as a usual image or one page. */
export function priceAttachment({ type, source = "", mediaType = "" }: MediaPart, rates: MediaRates): number {
  const bytes = decodeSource(source);
  const head = bytes.toString("latin1", 0, 1024);
  if (IMAGE_SIGNATURE.test(head)) return priceImage(bytes, rates);
  if (type === "image") return Math.min(IMAGE_TOKENS, rates.mostPerImage);
  if (head.includes("%PDF-")) return rates.page * countPdfPages(bytes);

  const isVideo = mediaType.startsWith("video");
  const plays = isVideo || mediaType.includes("audio") || AUDIO_SIGNATURE.test(head);
  if (!plays || bytes.length === 0) return rates.page;
  return Math.ceil(playingSeconds(bytes, isVideo) * (isVideo ? rates.videoSecond : rates.audioSecond));
}

function decodeSource(source: string): Buffer {
  if (source.startsWith("data:")) return Buffer.from(source.slice(source.indexOf(",") + 1), "base64");
  // A URL or a file's id has other characters near its start.
  return Buffer.from(/^[A-Za-z\d+/=\s]{40}/.test(source) ? source : "", "base64");
}

function priceImage(bytes: Buffer, { patchPixels, leastPerImage = 1, mostPerImage }: MediaRates): number {
  try {
    const { width, height } = imageSize(bytes);
    const patches = Math.ceil(width / patchPixels) * Math.ceil(height / patchPixels);
    return Math.max(leastPerImage, Math.min(patches, mostPerImage));
  } catch {
    return Math.min(IMAGE_TOKENS, mostPerImage);
  }
}
