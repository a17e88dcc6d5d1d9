// The result of a finished list, and the money so far of a running one.

import { t } from "../common/language.js";
import { groupLinkView } from "../groups/belonging.js";
import { foundingView, mountFounding } from "../groups/founding.js";
import { Year } from "../groups/year.js";
import { RuleError } from "../rules/errors.js";
import { printSheet } from "../sheets/printing.js";
import { bind, find } from "../ui/bind.js";
import { copy } from "../ui/copy.js";
import { download, fileOf } from "../ui/download.js";
import { languageQuery } from "../ui/language.js";
import { resultPicture } from "../ui/result-picture.js";
import { isDismissal } from "../ui/send.js";
import { steadily } from "../ui/taps.js";
import { screenUrl } from "../views/addresses.js";
import { anotherRound } from "../views/another_round.js";
import { endView, resultText } from "../views/end.js";
import { recentView } from "../views/rows.js";
import { termsView } from "../views/table_terms.js";
import { startAgain } from "./again.js";
import { undoAsking, undoable } from "./undoing.js";

/** @import { App, Screen } from "./screens.js" */

const SAVED_AND_COPIED = t`Das Bild ist gespeichert, und dieser Text ist kopiert:`;
const ONLY_SAVED = t`Das Bild ist gespeichert. Den Text bitte von Hand kopieren:`;

/**
 * @param {HTMLElement} root
 * @param {App} app
 * @returns {Screen}
 */
export function mount(root, app) {
  const resultView = () => endView(app.keeper.result, !!app.keeper.competition);
  const more = () => anotherRound(app.keeper.result, app.keeper.competition?.length);
  /** Whether the share sheet is open. */
  let sharing = false;
  const year = new Year(
    app,
    () => root.isConnected,
    () => steadily(root, update),
  );

  function update() {
    const { result, links, status, competition } = app.keeper;
    const [view, terms] = [resultView(), termsView(app.keeper)];
    const changeable = result.finished && !terms.closed.length && !terms.paper.length;
    const recent = recentView(result, undoable(app.keeper));
    // The server's PDF needs a network, and would lack what is still waiting on this phone.
    const served = links && !status.waiting && !status.offline;
    bind(root, {
      ...view,
      ...terms,
      ...groupLinkView(app),
      ...foundingView(app),
      ...year.view(),
      running: !result.finished,
      again: result.finished && !competition,
      onward: result.finished && terms.standings,
      another_round: (changeable && more()?.words) || "",
      changeable,
      rows: changeable ? recent.rows.slice(-1) : [],
      other_change: changeable ? recent.other_change : [],
      print: served ? links.pdf + languageQuery() : screenUrl({ ansicht: "liste" }),
    });
  }

  /** Waits for nothing before it opens the sheet, which Safari allows only right after a tap. */
  async function share() {
    if (sharing) return;
    const [view, { result, links }] = [resultView(), app.keeper];
    const { year_line } = year.view();
    const pictured = { ...view, year_line };
    const picture = resultPicture(pictured, find(root, ".podium"), find(root, "img[hidden]"));
    const both = {
      files: [fileOf(picture, result.list, "png")],
      text: resultText(view, [year_line, links?.view].filter(Boolean).join("\n")),
    };
    // Plain HTTP has no share sheet, and a frame has one only if its site allows it.
    if (navigator.canShare?.(both)) {
      sharing = true;
      try {
        return await navigator.share?.(both);
      } catch (error) {
        if (isDismissal(/** @type {Error} */ (error))) return;
      } finally {
        sharing = false;
      }
    }
    // Shown first, since without a clipboard only a visible field can be copied.
    bind(root, { handed: "…", handed_text: both.text });
    const copying = copy(find(root, "textarea"));
    download(picture, result.list, "png");
    bind(root, { handed: (await copying) ? SAVED_AND_COPIED : ONLY_SAVED });
    find(root, "[role=status]").scrollIntoView({ block: "nearest" });
  }

  /** Makes a change, and goes to the keys if play goes on. @param {() => void} change */
  function attempt(change) {
    try {
      change();
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      return bind(root, { error: error.message });
    }
    bind(root, { error: "", handed: "" });
    if (!app.keeper.result.finished) app.go(screenUrl(), true);
  }

  root.addEventListener("submit", (event) => {
    event.preventDefault();
    const { name, value } = /** @type {HTMLButtonElement} */ (event.submitter);
    const patch = more()?.patch;
    if (name === "change") undoAsking(app, value, () => attempt(() => app.keeper.undo(value)));
    else if (value === "again") startAgain(app);
    else if (patch) attempt(() => app.keeper.settings(patch));
  });
  const [button, servers] = [find(root, "[name=share]"), root.querySelector(".ways > details")];
  button.addEventListener("click", share);
  // The server's picture and text would not follow the list. A tap on them before this script came
  // still counts.
  button.hidden = false;
  servers?.remove();
  if (servers?.hasAttribute("open")) share();
  root.addEventListener("click", (event) => {
    if (!(/** @type {Element} */ (event.target).closest('[data-print][href^="?"]'))) return;
    event.preventDefault();
    printSheet(app.keeper.result);
  });

  mountFounding(root, app);

  const enter = () => bind(root, { error: "", handed: "", founding_error: "" });
  return { enter, update, idle: () => !sharing };
}
