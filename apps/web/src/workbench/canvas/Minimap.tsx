import { MiniMap } from "@xyflow/react";

const SIZE = { width: 132, height: 56 };

export default function Minimap() {
  return <MiniMap pannable zoomable style={SIZE} />;
}
