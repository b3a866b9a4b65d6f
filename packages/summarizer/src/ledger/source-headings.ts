/**
 * A file that the lists give in full is headed by the end of its path, if no other ends the same. That
 * saves room, and puts a file's absolute and relative paths under one heading.
 */
export function sourceHeadings(listedFiles: readonly string[]): (source: string) => string {
  const byEnding = Map.groupBy(listedFiles, endingOf);
  return (source) => {
    const ending = endingOf(source);
    const [path, ...others] = byEnding.get(ending) ?? [];
    if (!path || others.length > 0 || !`/${path}`.endsWith(`/${source.replace(/^\.?\//, "")}`)) return source;
    return path.length > ending.length + MIN_SAVED_CHARACTERS ? `…/${ending}` : path;
  };
}

const MIN_SAVED_CHARACTERS = 10;

const endingOf = (path: string): string => path.split("/").slice(-2).join("/");
