import "./share.css";
import { lazy } from "../lazy";

const QrPicture = lazy(async () => (await import("./QrPicture")).QrPicture, "part");

/** It keeps its place until its text is known and its encoder has come. */
export function QrCode({ text }: { text: string | null }) {
  return <div class="qr">{text && <QrPicture text={text} />}</div>;
}
