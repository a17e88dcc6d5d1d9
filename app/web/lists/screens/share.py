"""A list's links, their replacement, and its deletion."""

from flask import redirect, request
from werkzeug import Response

from app.language import t, translated
from app.rules.words import listed, shown_title
from app.store import StoredList
from app.web.common.context import store
from app.web.common.language import followed
from app.web.common.links import list_links
from app.web.common.look import look, page_url
from app.web.common.mail import mail_url
from app.web.common.slots import View
from app.web.lists.views.addresses import screen_url
from app.web.lists.views.table_terms import terms_view


def respond(token: str, stored: StoredList) -> View | Response:
    action = request.form.get("action")
    if action == "delete":
        store().delete_list(token)
        return redirect(f"{request.script_root}/{screen_url()}".removesuffix("?"), 303)
    if action in {"view", "edit"}:
        # With the key, a double tap is told the new link instead of finding the old one gone.
        key = f"replace {stored.view_token} {stored.stamp.table_token}"
        renewed = store().replace_link(token, "view" if action == "view" else "edit", key)
        address = page_url("writing.page", token=renewed.edit_token, ansicht="teilen", neu=action)
        return redirect(address, 303)
    links, replaced = list_links(stored), request.args.get("neu")
    edit = links.get("table_edit", links["edit"])
    title = shown_title(stored.result.list.title or translated(listed(stored.result.list.players)))
    query = screen_url().removesuffix("?")
    # A frame has no Back button, and only the writing page's own large view leads back to it.
    display = screen_url(ansicht="anzeige") if look().framed else f"{links['view']}/anzeige{query}"
    return {
        **terms_view(stored),
        "linked": True,
        "at_table": bool(stored.competition),
        "in_group": "group" in links,
        "replaceable": stored.organiser or not stored.competition,
        "shared": True,
        "view": links["view"],
        "view_qr": f"{links['view']}/qr.svg",
        "view_mail": mail_url(links["view"], t("Link zum Mitlesen"), title),
        "edit": edit,
        "edit_qr": f"{edit}/qr.svg",
        "edit_mail": mail_url(edit, t("Link zum Mitschreiben"), title),
        "display": display,
        "embedding": f"{links['view']}/einbetten{query}",
        "file": f"{links['view']}/liste.json",
        **{kind: followed(links[kind]) for kind in ("pdf", "csv", "xlsx")},
        "new_view": replaced == "view",
        "new_edit": replaced == "edit",
    }
