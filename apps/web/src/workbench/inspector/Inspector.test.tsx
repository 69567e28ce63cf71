// @vitest-environment jsdom

import { act, fireEvent, screen, waitFor } from "@testing-library/react";
import { beforeAll, expect, test } from "vitest";
import { coreFeature } from "../../features/core/feature";
import { getCurrentDesign, showDesign, undo, useDesign } from "../../state/design/store";
import { features } from "../../state/registry/features";
import { useRun } from "../../state/run/store";
import { setSelection } from "../../state/view/store";
import { renderWithUser } from "../../ui/testing";
import { addEdge, reconnectEdge } from "../editing/actions";
import { registerShortcuts } from "../shell/shortcuts";
import { Inspector } from "./Inspector";

const columns = [{ name: "user" }, { name: "clicks", type: "int" }];
const DESIGN = {
  components: [
    { id: "table", type: "table", config: { columns, rows: [["ann", 3]] }, position: { x: 0, y: 0 } },
    { id: "count", type: "count", executors: 6, position: { x: 400, y: 0 } },
    { id: "sink", type: "collect", position: { x: 400, y: 300 } },
  ],
  edges: [{ from: "table", to: "count", grouping: "fields", fields: ["user"] }],
};

const getField = (label) => screen.getByLabelText<HTMLInputElement>(label);
const listIds = () => getCurrentDesign().components.map(({ id }) => id);
const getTableConfig = () => getCurrentDesign().components[0].config;

async function inspectComponent(id) {
  showDesign(DESIGN);
  setSelection({ components: [id] });
  const { user } = renderWithUser(
    <>
      <div className="canvas" data-testid="canvas" />
      <Inspector />
    </>,
  );
  await screen.findByLabelText("Id", {}, { timeout: 30_000 });
  return user;
}

beforeAll(() => {
  features.push(coreFeature);
  registerShortcuts();
});

test.each([
  ["Id", "Tasks"],
  ["Columns 1 name", "Row 1 user"],
])("after a rename in %s, a click on %s keeps the focus", async (renamedLabel, nextLabel) => {
  const user = await inspectComponent("table");
  const nextField = getField(nextLabel);
  await user.type(getField(renamedLabel), "s");
  await user.click(nextField);
  await user.keyboard("{Backspace}");
  expect(document.activeElement).toBe(nextField);
  expect(listIds()).toHaveLength(3);
  expect(useDesign.getState().undoStack).toHaveLength(1);
});

test("an invalid number leaves no trace of its prefix in the design or the undo history", async () => {
  const user = await inspectComponent("count");
  await user.tripleClick(getField("Tasks"));
  await user.keyboard("200");
  await waitFor(() => expect(getCurrentDesign().components[1].tasks).toBe(200));
  await user.keyboard("0{Enter}");
  expect(useDesign.getState()).toMatchObject({ design: DESIGN, undoStack: [] });
  await user.keyboard("{Backspace>3/}{Enter}");
  expect(getCurrentDesign().components[1].tasks).toBe(2);
  act(undo);
  expect(getCurrentDesign()).toBe(DESIGN);
});

test("changing a column's type converts its cells, in both directions", async () => {
  const user = await inspectComponent("table");
  await user.selectOptions(getField("Columns 2 type"), "string");
  expect(getTableConfig().rows).toEqual([["ann", "3"]]);
  await user.selectOptions(getField("Columns 2 type"), "double");
  expect(useDesign.getState().problems.filter(({ severity }) => severity === "error")).toEqual([]);
});

test("a duplicate column name is refused, and edges follow the next name", async () => {
  const user = await inspectComponent("table");
  await user.tripleClick(getField("Columns 1 name"));
  await user.keyboard("clicks{Enter}");
  expect(getCurrentDesign()).toBe(DESIGN);
  await user.keyboard("2{Enter}");
  expect(getCurrentDesign().edges[0].fields).toEqual(["clicks2"]);
});

test("Delete acts only on a selection that has the focus", async () => {
  const user = await inspectComponent("table");
  // The focused button is removed, which leaves the focus on the body.
  await user.click(getField("Remove row 1"));
  await user.keyboard("{Delete}");
  await user.click(getField("Repeat"));
  await user.keyboard("{Backspace}{Control>}x{/Control}");
  await user.type(getField("Id"), "{Escape}{Backspace}");
  expect(listIds()).toHaveLength(3);
  await user.click(screen.getByTestId("canvas"));
  await user.keyboard("{Delete}");
  expect(listIds()).toEqual(["count", "sink"]);
});

test("Delete does nothing while a task is open", async () => {
  showDesign(DESIGN);
  useRun.setState({ runId: "run" });
  setSelection({ components: ["count"] }, 2);
  fireEvent.keyDown(document.body, { key: "Delete", code: "Delete" });
  useRun.setState({ runId: undefined });
  expect(listIds()).toHaveLength(3);
});

test.each([{ isComposing: true }, { keyCode: 229 }])(
  "a key with %j neither commits nor runs a shortcut",
  async (init) => {
    const user = await inspectComponent("count");
    await user.type(getField("Id"), "x");
    for (const key of ["Enter", "Escape"]) fireEvent.keyDown(getField("Id"), { key, code: key, ...init });
    fireEvent.keyDown(document.body, { key: "n", code: "KeyN", ...init });
    expect(getCurrentDesign()).toBe(DESIGN);
    expect([document.activeElement, getField("Id").value]).toEqual([getField("Id"), "countx"]);
  },
);

test("an edge into a spout is refused", () => {
  showDesign(DESIGN);
  addEdge("count", "table");
  reconnectEdge(0, { to: "table" });
  expect(getCurrentDesign()).toBe(DESIGN);
});
