import { type CSSVariablesResolver, createTheme } from "@mantine/core";

const compactDefaults = { defaultProps: { size: "xs" } };

export const theme = createTheme({
  fontFamily: "var(--sans)",
  fontFamilyMonospace: "var(--mono)",
  fontSizes: { xs: "0.8125rem", sm: "0.8125rem", md: "0.875rem" },
  primaryColor: "blue",
  primaryShade: 7,
  colors: {
    blue: [
      "#eff4ff",
      "#dbe6fe",
      "#bfd3fe",
      "#93b4fd",
      "#6090fa",
      "#3b76f6",
      "#2563eb",
      "#2457e0",
      "#1e40af",
      "#1e3a8a",
    ],
  },
  defaultRadius: 6,
  respectReducedMotion: true,
  components: {
    Button: compactDefaults,
    Checkbox: compactDefaults,
    TextInput: compactDefaults,
    Textarea: compactDefaults,
    NativeSelect: compactDefaults,
    InputWrapper: { defaultProps: { size: "xs", inputWrapperOrder: ["label", "description", "input", "error"] } },
    ActionIcon: { defaultProps: { variant: "subtle", color: "gray" } },
    Menu: { defaultProps: { shadow: "md", withInitialFocusPlaceholder: false, withinPortal: false, zIndex: 150 } },
  },
});

const SHARED_COLOR_VARIABLES = {
  "--mantine-color-body": "var(--surface)",
  "--mantine-color-text": "var(--text)",
  "--mantine-color-dimmed": "var(--muted)",
  "--mantine-color-placeholder": "var(--muted)",
  "--mantine-color-error": "var(--danger)",
  "--mantine-color-default": "var(--surface)",
  "--mantine-color-default-border": "var(--line-strong)",
};

/** Maps Mantine's color variables to those of shell.css. */
export const resolveThemeVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: { ...SHARED_COLOR_VARIABLES, "--mantine-color-gray-4": "var(--line-strong)" },
  dark: {
    ...SHARED_COLOR_VARIABLES,
    "--mantine-color-dark-4": "var(--line-strong)",
    "--mantine-color-dark-5": "var(--line)",
    "--mantine-color-dark-6": "#1d222b",
    "--mantine-color-dark-7": "var(--surface)",
  },
});
