// @vitest-environment jsdom

import { act, fireEvent, screen } from "@testing-library/react";
import { useState } from "react";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { renderWithUser } from "../testing";
import { flushDrafts } from "./drafts";
import { TYPING_PAUSE_MS } from "./field-draft";
import { NumberField } from "./NumberField";
import { SubmitButton } from "./SubmitButton";
import { TextAreaField } from "./TextAreaField";
import { TextField } from "./TextField";

const INITIAL_VALUES = { name: "a", tasks: 6, cost: 1, note: "" };

/** Its handlers close over one state object, as the app's forms do. */
function Form({ form }) {
  const [values, setValues] = useState(INITIAL_VALUES);
  form.values = values;
  const bind = (key) => ({
    label: key,
    value: values[key],
    onChange: (value) => setValues({ ...values, [key]: value }),
  });
  return (
    <div data-form>
      <TextField {...bind("name")} />
      <NumberField {...bind("tasks")} min={1} max={1000} />
      <NumberField {...bind("cost")} allowDecimal />
      <TextAreaField {...bind("note")} />
      <SubmitButton onClick={() => form.onSubmit(values)}>Submit</SubmitButton>
    </div>
  );
}

function renderForm(onSubmit = vi.fn()) {
  const form = { values: INITIAL_VALUES, onSubmit };
  return Object.assign(form, renderWithUser(<Form form={form} />));
}

const getField = (label) => screen.getByLabelText<HTMLInputElement>(label);
const setText = (label, value, isComposing = false) =>
  fireEvent.input(getField(label), { target: { value }, isComposing });
const pauseTyping = () => act(() => vi.advanceTimersByTime(TYPING_PAUSE_MS));

describe("with a pause in typing", () => {
  beforeEach(() => vi.useFakeTimers());
  afterEach(() => vi.useRealTimers());

  test("a number takes effect, and a name does not", () => {
    const form = renderForm();
    setText("tasks", "8");
    setText("name", "b");
    pauseTyping();
    expect(form.values).toMatchObject({ tasks: 8, name: "a" });
  });

  test("an invalid number reverts its valid prefixes, and keeps its text and message after blur", () => {
    const form = renderForm();
    for (const text of ["2", "20", "200", "2000"]) {
      setText("tasks", text);
      pauseTyping();
    }
    fireEvent.blur(getField("tasks"));
    expect(form.values.tasks).toBe(6);
    expect(getField("tasks").value).toBe("2000");
    screen.getByText(/at most 1,?000/);
  });

  test("a composition commits only after it has ended", () => {
    const form = renderForm();
    setText("note", "tuo", true);
    pauseTyping();
    expect(form.values.note).toBe("");
    setText("note", "拓扑", true);
    fireEvent.compositionEnd(getField("note"));
    pauseTyping();
    expect(form.values.note).toBe("拓扑");
  });
});

test.each([
  ["tasks", "１２", 12],
  ["tasks", "1e2", 100],
  ["tasks", "", undefined],
  ["tasks", "1.5", 6],
  ["tasks", "1,5", 6],
  ["tasks", "1a", 6],
  ["tasks", "0x10", 6],
  ["cost", "0,5", 0.5],
  ["cost", "2,000", 1],
])("%s %j gives %s", (label, text, expected) => {
  const form = renderForm();
  setText(label, text);
  fireEvent.blur(getField(label));
  expect(form.values[label]).toBe(expected);
});

test("arrow keys step a number within its limits", async () => {
  const form = renderForm();
  await form.user.type(getField("tasks"), "{ArrowDown>9/}{ArrowUp}{Enter}");
  expect(form.values.tasks).toBe(2);
});

test("Enter commits a name, and Escape discards it", async () => {
  const form = renderForm();
  await form.user.type(getField("name"), "b{Enter}c{Escape}{Tab}");
  expect(form.values.name).toBe("ab");
});

test("a flush commits every draft", () => {
  const form = renderForm();
  setText("name", "b");
  setText("tasks", "7");
  act(flushDrafts);
  expect(form.values).toMatchObject({ name: "b", tasks: 7 });
});

test("unmounting commits a draft", () => {
  const onChange = vi.fn();
  const { unmount } = renderWithUser(<TextField label="name" value="a" onChange={onChange} />);
  setText("name", "b");
  unmount();
  expect(onChange.mock.calls).toEqual([["b"]]);
});

test("a click commits between mouseup and its action, so that no control moves under the pointer", async () => {
  const form = renderForm();
  await form.user.type(getField("name"), "b");
  await form.user.pointer({ keys: "[MouseLeft>]", target: screen.getByRole("button") });
  expect(form.values.name).toBe("a");
  await form.user.pointer("[/MouseLeft]");
  expect(form.onSubmit.mock.calls).toEqual([[{ ...INITIAL_VALUES, name: "ab" }]]);
});

test("no click submits while a field is invalid", async () => {
  const form = renderForm();
  await form.user.type(getField("tasks"), "000");
  await form.user.click(screen.getByRole("button"));
  await form.user.click(screen.getByRole("button"));
  expect(form.onSubmit).not.toHaveBeenCalled();
  expect(document.activeElement).toBe(getField("tasks"));
});

test.each([
  ["is pending", () => new Promise(() => {}), "{Enter}{Enter}"],
  ["has finished", () => {}, "{Shift}"],
])("a double click submits once if the action %s", async (_, action, laterKeys) => {
  const form = renderForm(vi.fn(action));
  await form.user.dblClick(screen.getByRole("button"));
  await form.user.keyboard(laterKeys);
  expect(form.onSubmit).toHaveBeenCalledOnce();
});
