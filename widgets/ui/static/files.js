// Files out to the device, and in to Python, which works out their encoding.

const PART_SIZE = 1_500_000; // bytes; the server closes a connection that sends 10 MB at once

const BETWEEN_DOWNLOADS = 150; // milliseconds. Chromium silently drops the eleventh in a second
let nextDownload = 0;

function download({ name, text, type }) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  const wait = Math.max(0, nextDownload - performance.now());
  nextDownload = performance.now() + wait + BETWEEN_DOWNLOADS;
  if (wait) setTimeout(() => link.click(), wait);
  else link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function inBase64(blob) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result?.split(",")[1] ?? "");
    reader.readAsDataURL(blob);
  });
}

/** Post all but the last part, and give what the final message has to carry. */
async function upload(blob, post, largest = Infinity) {
  const facts = { name: blob.name ?? "", size: blob.size };
  if (blob.size > largest) return { ...facts, file: "" }; // its size is enough to refuse it
  for (let offset = 0; ; offset += PART_SIZE) {
    const part = { offset, file: await inBase64(blob.slice(offset, offset + PART_SIZE)) };
    if (offset + PART_SIZE >= blob.size) return { ...facts, ...part };
    post({ action: "file-part", ...part });
  }
}
