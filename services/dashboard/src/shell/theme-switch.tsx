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
      <option value="system">System theme</option>
      <option value="light">Light theme</option>
      <option value="dark">Dark theme</option>
    </select>
  );
}
