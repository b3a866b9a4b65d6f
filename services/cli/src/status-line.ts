/** Replaces the terminal's last line. It writes nothing when standard error is not a terminal. */
export function showStatusLine(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\u001B[2K${text}`);
}
