"""The baseline for polls: a Flask route that does nothing, on our server."""

from flask import Flask

from app.server import serving

if __name__ == "__main__":
    bare = Flask(__name__)
    bare.config["MAX_CONTENT_LENGTH"] = 0
    bare.add_url_rule("/bare", view_func=lambda: "ok")
    with serving.listen("127.0.0.1", 0) as listener:
        serving.serve(bare, listener)
