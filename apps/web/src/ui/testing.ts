import { MantineProvider } from "@mantine/core";
import { cleanup, render } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { createElement, type ReactNode } from "react";
import { afterEach } from "vitest";

afterEach(cleanup);

/** Renders `element` in Mantine's provider, without transitions or portals. Returns the view and a simulated user. */
export function renderWithUser(element: ReactNode) {
  const wrapper = ({ children }: { children: ReactNode }) => createElement(MantineProvider, { env: "test" }, children);
  return { user: userEvent.setup({ delay: null }), ...render(element, { wrapper }) };
}
