"""The tab `Menü`."""

from app.web.groups.pages.shared import blueprint, opened, render


@blueprint.get("/<token>/menue")
def menu(token: str) -> str:
    return render("menu", opened(token))
