"""Compiles some templates at the start, so that their first reader does not wait for that.

All of them would add two seconds to a start. These are a group's main pages, where compiling takes
as long as reading ten years of lists.
"""

from jinja2 import Environment, meta

_PAGES = ("groups/table.html", "groups/records.html", "groups/cash/balances.html")


def compile_first_pages(templates: Environment) -> None:
    """Also compiles whatever they extend, import or include."""
    assert templates.loader
    names = list(_PAGES)
    for name in names:
        templates.get_template(name)
        source, *_ = templates.loader.get_source(templates, name)
        used = meta.find_referenced_templates(templates.parse(source))
        names += {other for other in used if other and other not in names}
