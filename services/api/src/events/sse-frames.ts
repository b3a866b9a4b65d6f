export const EVENT_STREAM_HEADERS = {
  "content-type": "text/event-stream; charset=utf-8",
  // Together these keep reverse proxies from compressing or buffering the stream.
  "cache-control": "no-store, no-transform",
  "x-accel-buffering": "no",
};

/** A frame with an id alone moves the subscriber's `Last-Event-ID` and dispatches no event. */
export function eventFrame({
  id,
  event,
  data,
}: {
  id?: string | number;
  event?: string;
  data?: string;
}): string {
  let frame = "";
  if (id !== undefined) frame += `id: ${id}\n`;
  if (event !== undefined) frame += `event: ${event}\n`;
  if (data !== undefined) frame += `data: ${data.replaceAll("\n", "\ndata: ")}\n`;
  return `${frame}\n`;
}

export function commentFrame(comment: string): string {
  return `: ${comment}\n\n`;
}
