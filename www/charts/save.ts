import { render, type TemplateResult } from "lit-html";

/** Pixels of a PNG for each unit of the drawing, so that it stays sharp on dense screens. */
const DENSITY = 2;

export async function pictureFile(picture: TemplateResult, type: "png" | "svg"): Promise<Blob> {
  const holder = document.createElement("div");
  render(picture, holder);
  // These strokes keep their width in pixels however the drawing is scaled.
  for (const line of type === "png" ? holder.querySelectorAll("[vector-effect]") : []) {
    for (const name of ["stroke-width", "stroke-dasharray"]) {
      line.setAttribute(
        name,
        line.getAttribute(name)?.replace(/[\d.]+/g, (size) => String(Number(size) * DENSITY)) ?? "",
      );
    }
  }
  const source = new XMLSerializer().serializeToString(holder.firstElementChild ?? holder).replace(/<!--.*?-->/g, "");
  if (type === "svg") return new Blob([source], { type: "image/svg+xml" });

  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(source)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * DENSITY, image.height * DENSITY);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: "image/png" });
}

export function saveFile(file: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}
