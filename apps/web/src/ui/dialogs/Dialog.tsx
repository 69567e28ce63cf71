import { Modal, type ModalProps } from "@mantine/core";
import { dialogTexts } from "./messages";
import { closeDialog } from "./store";
import "./modal-styles";

/** The modal container for content passed to `openDialog`. */
export function Dialog({ title, children, ...rest }: Omit<ModalProps, "opened" | "onClose">) {
  return (
    <Modal.Root opened onClose={closeDialog} size="lg" {...rest}>
      <Modal.Overlay />
      <Modal.Content>
        {/* Without role="none", this header would be a second banner landmark. */}
        <Modal.Header role="none">
          <Modal.Title fw={600} fz={15}>
            {title}
          </Modal.Title>
          <Modal.CloseButton aria-label={dialogTexts.close()} />
        </Modal.Header>
        <Modal.Body>{children}</Modal.Body>
      </Modal.Content>
    </Modal.Root>
  );
}
