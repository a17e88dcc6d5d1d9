"""`python -m app` is the `skatliste` command of a checkout."""

from app.cli import main

if __name__ == "__main__":
    main()
