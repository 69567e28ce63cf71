import type { ReactNode } from "react";
import { create } from "zustand";

export const useDialog = create<{ dialog: ReactNode }>(() => ({ dialog: null }));

export const isDialogOpen = ({ dialog } = useDialog.getState()) => dialog !== null;

export function openDialog(dialog: ReactNode): void {
  useDialog.setState({ dialog });
}

export function closeDialog(): void {
  useDialog.setState({ dialog: null });
}
