import { formatMessage, formatPercent } from "@tuplescope/core";
import { dataFileMessages } from "./messages";
import { dataTexts as texts } from "./texts/messages";
import "./data.css";
import { getDataFileRecord } from "@tuplescope/data";
import type { Component } from "@tuplescope/topology";
import { FileText } from "lucide-react";
import { useUploadProgress } from "./uploads";
import { useFileState } from "./use-file-state";

/** Shows the name and the upload status of a spout's data file in the node's footer. */
export default function FileNote({ spout }: { spout: Component }) {
  const file = getDataFileRecord(spout);
  const { missing } = useFileState(file);
  const uploadProgress = useUploadProgress((state) => state[file?.sha256 ?? ""]);
  if (!file) return null;
  if (missing)
    return <div className="node-problem">{formatMessage(dataFileMessages.missing({ name: file.name }))}</div>;
  return (
    <div className="node-file" title={file.name}>
      <FileText size={12} aria-hidden />
      <span>
        {uploadProgress === undefined
          ? file.name
          : texts.progress({ label: texts.sending(), percent: formatPercent(uploadProgress) })}
      </span>
    </div>
  );
}
