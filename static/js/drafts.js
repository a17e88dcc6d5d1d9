// Keeps what is typed into the forms marked `data-draft`, on a page with no script of its own.

import { TypedWork } from "./ui/typed.js";

for (const form of document.forms) {
  if ("draft" in form.dataset) new TypedWork(form).open();
}
