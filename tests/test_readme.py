import json
import re
import subprocess

import pytest

from tests.servers import ROOT, Server, clean_environment

README = ROOT / "README.md"


def shortened(answer, shown):
    if isinstance(shown, dict):
        return {key: shortened(answer[key], value) for key, value in shown.items()}
    if isinstance(shown, list):
        return [shortened(*pair) for pair in zip(answer, shown, strict=True)]
    return answer


@pytest.mark.programs
def test_the_api_example_gives_the_answer_shown():
    example = r"```sh\n(curl -s )http://127\.0\.0\.1:8000(.*?)```.*?```json\n(.*?)```"
    curl, rest, shown = re.search(example, README.read_text(encoding="utf-8"), re.DOTALL).groups()
    with Server() as server:
        answer = subprocess.check_output(
            ["sh", "-c", curl + server.url + rest], env=clean_environment(no_proxy="*")
        )
    assert shortened(json.loads(answer), json.loads(shown)) == json.loads(shown)


@pytest.mark.parametrize("page", [README, *sorted(ROOT.glob("docs/*.md"))], ids=lambda p: p.name)
def test_links_and_pictures_lead_to_files(page):
    targets = re.findall(r'(?:\]\(|<img src=")([\w./-]+)[#)"]', page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
