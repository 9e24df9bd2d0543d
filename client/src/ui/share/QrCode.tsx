import { useEffect, useState } from "preact/hooks";
import { later } from "../../text/later";

/** It keeps its place while its encoder is fetched, and gives that up if it cannot be had. */
export function QrCode({ text }: { text: string }) {
  const [rows, setRows] = useState<boolean[][] | "failed">();
  useEffect(() => {
    import("./qr-encoder").then(
      ({ encode }) => setRows(encode(text, { border: 3 }).data),
      () => setRows("failed"),
    );
  }, [text]);
  if (rows === "failed") return null;
  if (!rows) return <div class="qr" />;
  const squares = rows.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr" role="img" viewBox={`0 0 ${rows.length} ${rows.length}`}>
      <title>{later().share.qrCode}</title>
      {/* A forced dark theme darkens a background, but not a shape. */}
      <rect width="100%" height="100%" fill="#fff" />
      <path d={squares.join("")} />
    </svg>
  );
}
