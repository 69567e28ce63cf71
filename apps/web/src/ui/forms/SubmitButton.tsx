import { Button, type ButtonProps } from "@mantine/core";
import { type MouseEvent, useLayoutEffect, useRef } from "react";
import { runAndReportErrors } from "../notifications/notify";
import { findInvalidField, flushDrafts } from "./drafts";

interface Props extends ButtonProps {
  /** May return a promise. An error is reported as a notification. */
  onClick(): unknown;
}

/**
 * A button that acts on the fields of the nearest `[data-form]` or dialog. It focuses an invalid field instead of
 * acting without its value, and ignores a double click's second click and any click while its action is pending.
 */
export function SubmitButton({ onClick, ...rest }: Props) {
  const isPendingRef = useRef(false);
  // The flush renders a new `onClick`, which closes over the committed values.
  const onClickRef = useRef(onClick);
  useLayoutEffect(() => {
    onClickRef.current = onClick;
  });

  const handleClick = async ({ currentTarget, detail }: MouseEvent<HTMLElement>) => {
    flushDrafts();
    const invalidField = findInvalidField(currentTarget.closest("[data-form], [role=dialog]") ?? document.body);
    if (invalidField) return invalidField.focus();
    if (isPendingRef.current || detail > 1) return;
    isPendingRef.current = true;
    await runAndReportErrors(onClickRef.current);
    isPendingRef.current = false;
  };
  return <Button {...rest} onClick={handleClick} />;
}
