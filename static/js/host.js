// Runs on a club's page, as /einbetten.js, and fits our frames to their content. See ui/frame.js.
// It is a classic script, and the block keeps its names out of that page.
{
  const ours = new URL(/** @type {HTMLScriptElement} */ (document.currentScript).src).origin;
  const frames = () => [...document.querySelectorAll("iframe")];

  addEventListener("message", ({ origin, source, data }) => {
    if (origin !== ours || data?.skatliste !== "height") return;
    const frame = frames().find(({ contentWindow }) => contentWindow === source);
    if (!frame) return;
    frame.style.boxSizing = "content-box";
    frame.style.height = data.height ? `${Number(data.height)}px` : "";
  });
  // Frames that loaded before this script are asked again for their height.
  for (const frame of frames()) {
    if (frame.src.startsWith(ours)) frame.contentWindow?.postMessage({ skatliste: "ask" }, "*");
  }
}
