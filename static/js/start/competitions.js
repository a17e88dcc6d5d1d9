// The competitions that this device has organised.

import { forgetCompetition, knownCompetitions } from "../organiser/known.js";
import { bind, find } from "../ui/bind.js";

const LOSS = "Es bleibt auf dem Server, lässt sich aber nur noch mit seinem Link öffnen.";

export function mountCompetitions() {
  const section = find(document, "#competitions");
  const show = () =>
    bind(section, {
      competitions: knownCompetitions().map((known) => ({
        ...known,
        removal: `Entfernen: ${known.title}`,
      })),
    });

  section.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    const known = knownCompetitions().find(({ id }) => id === target.value);
    if (known && confirm(`„${known.title}“ von diesem Gerät entfernen? ${LOSS}`)) {
      forgetCompetition(known.id);
    }
    show();
  });
  addEventListener("pageshow", show);
  show();
}
