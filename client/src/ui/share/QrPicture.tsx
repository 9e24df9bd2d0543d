import { encode } from "uqr";
import { t } from "../../text";

export function QrPicture({ text }: { text: string }) {
  const rows = encode(text, { border: 3 }).data;
  const squares = rows.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr-picture" role="img" viewBox={`0 0 ${rows.length} ${rows.length}`}>
      <title>{t("share.qrCode")}</title>
      {/* A forced dark theme darkens a background, but not a shape. */}
      <rect width="100%" height="100%" fill="#fff" />
      <path d={squares.join("")} />
    </svg>
  );
}
