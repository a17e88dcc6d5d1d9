// The upload page gets back the file that was chosen last, after Back, a reload or a detour.
// It is kept in the tab's storage, where it takes no room from the lists' drafts.

const KEY = "skatliste.file";
// What the server accepts.
const MOST_BYTES = 2 * 1024 * 1024;

/** @type {HTMLInputElement | null} The preview has none. */
const field = document.querySelector("#file");
/** @type {HTMLElement | null} */
const notice = document.querySelector("#kept");

/** @param {{name: string, bytes: string} | null} copy */
function store(copy) {
  try {
    sessionStorage.removeItem(KEY);
    if (copy) sessionStorage.setItem(KEY, JSON.stringify(copy));
  } catch {
    // With blocked or full storage, the user picks the file again.
  }
}

async function keep() {
  const file = field?.files?.[0];
  store(null);
  if (notice) notice.hidden = true;
  if (!file || file.size > MOST_BYTES) return;
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer || file !== field?.files?.[0]) return;
  let bytes = "";
  for (const byte of new Uint8Array(buffer)) bytes += String.fromCharCode(byte);
  store({ name: file.name, bytes: btoa(bytes) });
}

function offerAgain() {
  if (!field || !notice || field.files?.length) return;
  try {
    const copy = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    if (!copy) return;
    const bytes = Uint8Array.from(atob(copy.bytes), (letter) => letter.charCodeAt(0));
    const chosen = new DataTransfer();
    chosen.items.add(new File([bytes], copy.name));
    field.files = chosen.files;
    notice.hidden = false;
  } catch {
    // Storage is blocked, or the browser lets no script fill a file field.
  }
}

// The preview answers a post, for which Back and a reload would show the browser's error page.
// This makes them ask for the upload page instead.
history.replaceState(null, "", location.href);
field?.addEventListener("change", keep);
// The file has become a list, or is not the one wanted.
for (const control of document.querySelectorAll("[data-forget]")) {
  control.addEventListener("click", () => store(null));
}
// A refused file is not offered again: the user has to mend it first.
if (field?.hasAttribute("aria-invalid")) store(null);
else offerAgain();
