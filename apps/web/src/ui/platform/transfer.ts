export function downloadFile(fileName: string, content: BlobPart, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Opens the browser's file picker. Resolves to an empty array if the user cancels. */
export function openFilePicker(options: { accept?: string; multiple?: boolean } = {}): Promise<File[]> {
  const input = Object.assign(document.createElement("input"), { type: "file", ...options });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}

/** Copies `text` through a copy event, because `navigator.clipboard` is unavailable over HTTP. Returns success. */
export function copyText(text: string): boolean {
  const handleCopy = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener("copy", handleCopy, { capture: true });
  const isCopied = document.execCommand("copy");
  window.removeEventListener("copy", handleCopy, { capture: true });
  return isCopied;
}
