const LONG_PATH = /(?<![\w/:.~-])\/?\w[\w.@-]{0,99}(?:\/[\w.@-]+){4,40}/g;
/** A shortened path keeps at least this many segments, and loses at least this many. */
const KEPT_SEGMENTS = 2;
const LOST_SEGMENTS = 3;

/** Returns a function that writes a long path in full once, and later ones in the same directory from there on. */
export function createPathShortener(): (text: string) => string {
  const shown = new Set<string>();
  return (text) =>
    text.replace(LONG_PATH, (path) => {
      const segments = path.replace(/^\//, "").split("/");
      const directory = (length: number): string => segments.slice(0, length).join("/");
      let known = segments.length - KEPT_SEGMENTS;
      // The last known directory stays, to tell apart the `src` folders of a repository.
      while (known >= LOST_SEGMENTS && !shown.has(directory(known + 1))) known--;
      for (let length = LOST_SEGMENTS; length <= segments.length; length++) shown.add(directory(length));
      if (segments[known] === "src") known--;
      return known < LOST_SEGMENTS ? path : `…/${segments.slice(known).join("/")}`;
    });
}
