import { create } from "zustand";
import { createStorageEntry } from "./platform/web-storage";

type ColorScheme = "light" | "dark";

const storedScheme = createStorageEntry<ColorScheme>("localStorage", "theme");
const darkSchemeQuery = matchMedia("(prefers-color-scheme: dark)");
const getCurrentScheme = (): ColorScheme => storedScheme.get() ?? (darkSchemeQuery.matches ? "dark" : "light");

/** The color scheme: the system preference, unless the user has overridden it. */
export const useColorScheme = create<ColorScheme>(getCurrentScheme);
darkSchemeQuery.addEventListener("change", () => useColorScheme.setState(getCurrentScheme(), true));

export function toggleTheme(): void {
  const nextScheme = useColorScheme.getState() === "dark" ? "light" : "dark";
  storedScheme.set((nextScheme === "dark") === darkSchemeQuery.matches ? undefined : nextScheme);
  useColorScheme.setState(nextScheme, true);
}
