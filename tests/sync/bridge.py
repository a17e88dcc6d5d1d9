"""Runs a script in node, and answers its requests from the real application."""

import json
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from sqlalchemy import update

from app import create_app
from app.settings import Settings
from app.store.schema import meta
from tests.shortcuts import never_wait_for_the_disk

FOLDER = Path(__file__).parent


class Backstage:
    """The application, and what its operator can do to it."""

    def __init__(self, instance):
        self.app = create_app(Settings(instance=instance))
        self.client = self.app.test_client(use_cookies=False)
        self.engine = self.app.extensions["store"].database.engine
        self.file = Path(self.engine.url.database)
        never_wait_for_the_disk(self.app.extensions["store"])

    def answer(self, message):
        if "operator" in message:
            return getattr(self, message["operator"])()
        with self.client.open(
            message["url"],
            method=message["method"],
            headers=message.get("headers"),
            data=message.get("body"),
        ) as reply:
            return {
                "status": reply.status_code,
                "etag": reply.headers.get("ETag"),
                "text": reply.text,
            }

    def backup(self):
        shutil.copy(self.file, self.file.with_suffix(".backup"))

    def copy_back(self):
        self.engine.dispose()
        shutil.copy(self.file.with_suffix(".backup"), self.file)
        self.__init__(self.file.parent)

    def restore(self):
        self.copy_back()
        with self.engine.begin() as connection:
            connection.execute(update(meta).where(meta.c.name == "epoch").values(value=uuid4().hex))


@contextmanager
def node(script):
    """Yields a function that gives the script a task, and returns its last word on it."""
    with (
        tempfile.TemporaryDirectory() as instance,
        subprocess.Popen(
            ["node", FOLDER / script],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        ) as process,
    ):
        backstage = Backstage(Path(instance))

        def run(task):
            answer = task
            while True:
                print(json.dumps(answer), file=process.stdin, flush=True)
                line = process.stdout.readline()
                assert line, f"{script} ended early"
                message = json.loads(line)
                if "done" in message:
                    assert not message["failure"], message["failure"]
                    return message["done"]
                answer = backstage.answer(message)

        try:
            yield run
        finally:
            process.kill()
            backstage.engine.dispose()
