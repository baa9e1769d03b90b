import { render } from "lit-html";
import type { Picture, PictureErrand } from "../widgets/shared/table-model.ts";
import { paintersFor } from "./pictures.ts";

/** Pixels of a PNG for each unit of the drawing, so that it stays sharp on dense screens. */
const DENSITY = 2;

/** Control characters, lone surrogates and the two non-characters, none of which XML can hold. */
const NOT_XML = /[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

export async function pictureFile({ draw }: Picture, type: "png" | "svg", site: string | undefined): Promise<Blob> {
  const holder = document.createElement("div");
  render(await draw(paintersFor(site)), holder);
  // These strokes keep their width in pixels however the drawing is scaled.
  for (const line of type === "png" ? holder.querySelectorAll("[vector-effect]") : []) {
    for (const name of ["stroke-width", "stroke-dasharray"]) {
      line.setAttribute(
        name,
        line.getAttribute(name)?.replace(/[\d.]+/g, (size) => String(Number(size) * DENSITY)) ?? "",
      );
    }
  }
  const markup = new XMLSerializer().serializeToString(holder.firstElementChild ?? holder);
  const source = markup.replace(/<!--.*?-->/g, "").replace(NOT_XML, " ");
  if (type === "svg") return new Blob([source], { type: "image/svg+xml" });

  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(source)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * DENSITY, image.height * DENSITY);
  const context = canvas.getContext("2d");
  if (!context) throw new Error("The browser gives no canvas to draw on");
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: "image/png" });
}

export function saveFile(file: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

export async function passOn(picture: Picture, errand: PictureErrand, site: string | undefined): Promise<void> {
  const type = errand === "send" ? "png" : errand;
  const [file, name] = [await pictureFile(picture, type, site), `armorlab-${picture.id}.${type}`];
  if (errand !== "send") return saveFile(file, name);
  await navigator.share({ files: [new File([file], name, { type: file.type })] }).catch((error: Error) => {
    // The reader dismissed the sheet.
    if (error.name !== "AbortError") throw error;
  });
}
