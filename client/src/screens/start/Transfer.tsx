import { useRef, useState } from "preact/hooks";
import { fileText, type Loaded, loadFile } from "../../platform/device/transfer";
import { later } from "../../text/later";
import { Button } from "../../ui/Button";

/** Saves all that this browser holds to a file, or adds what such a file holds. */
export function Transfer() {
  const picker = useRef<HTMLInputElement>(null);
  const [loaded, setLoaded] = useState<Loaded>();
  const load = async (input: HTMLInputElement) => {
    const [file] = input.files ?? [];
    if (!file) return;
    setLoaded(undefined);
    setLoaded(await loadFile(file));
    // Or the same file could not be picked again.
    input.value = "";
  };
  const text = later().transfer;
  return (
    <section class="card">
      <h2>{text.title}</h2>
      <p>{text.about}</p>
      <p class="warning">{text.warning}</p>
      <div class="actions">
        <Button icon="save" onClick={save}>
          {text.save}
        </Button>
        <Button icon="share" onClick={() => picker.current?.click()}>
          {text.load}
        </Button>
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => load(currentTarget)}
      />
      <p role="status">{loaded && wordsOf(loaded)}</p>
    </section>
  );
}

function wordsOf(loaded: Loaded): string {
  const text = later().transfer;
  if ("refused" in loaded) return `${text.refusals[loaded.refused]} ${text.unchanged}`;
  return loaded.isKept ? text.loaded(loaded.games, loaded.seats) : text.full;
}

function save(): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([fileText()], { type: "application/json" }));
  link.download = `mancala-${new Date().toLocaleDateString("sv")}.json`;
  link.click();
}
