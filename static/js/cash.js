// The cash book's pages. Their forms are sent in the background, so that a page keeps its place,
// and loses nothing if the network fails. Only the server's answer says that something is booked.

import { sendBookingForm } from "./cash/booking.js";
import { refreshOnReturn, sendTaps } from "./cash/tapping.js";

const form = document.querySelector("form#booking");
if (form instanceof HTMLFormElement) sendBookingForm(form);
else {
  sendTaps();
  if (!document.querySelector("[data-live]")) refreshOnReturn();
}
