import { type ReactElement, useLayoutEffect, useState } from "react";

const STORAGE_KEY = "turnfold.theme";

export function ThemeSwitch(): ReactElement {
  const [theme, setTheme] = useState(() => localStorage.getItem(STORAGE_KEY) ?? "system");
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
    localStorage.setItem(STORAGE_KEY, theme);
  }, [theme]);
  return (
    <select aria-label="Theme" value={theme} onChange={(event) => setTheme(event.target.value)}>
      <option value="system">Auto</option>
      <option value="light">Light</option>
      <option value="dark">Dark</option>
    </select>
  );
}
