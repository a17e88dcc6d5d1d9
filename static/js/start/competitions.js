// The competitions that this device has organised.

import { lookQuery } from "../common/look.js";
import { mailUrl } from "../common/mail.js";
import { forgetCompetition, keepCompetition, knownCompetitions } from "../organiser/known.js";
import { find } from "../ui/bind.js";
import { Cards } from "./cards.js";

/** @type {(known: import("../organiser/known.js").Known) => import("./cards.js").Card} */
const cardOf = ({ id, title, url }) => ({
  id,
  title,
  about: "",
  url: url + lookQuery(),
  mark: "Turnierleitung",
  mail: mailUrl(url, "Link der Turnierleitung", title),
  loss: "Es bleibt auf dem Server, lässt sich aber nur noch mit seinem Link öffnen.",
});

export function mountCompetitions() {
  return new Cards(find(document, "#competitions"), {
    read: async () => knownCompetitions().map(cardOf),
    async remove(id) {
      const removed = knownCompetitions().find((known) => known.id === id);
      forgetCompetition(id);
      return () => removed && keepCompetition(removed);
    },
  }).arrange();
}
