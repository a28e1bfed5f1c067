"""The `pasoapaso` command. It stands outside the packages to catch a Ctrl+C while they load."""

import sys


def main() -> int:
    try:
        from widgets import command
    except KeyboardInterrupt:
        print("Detenido. / Stopped.", file=sys.stderr)
        return 130
    return command.main()


if __name__ == "__main__":
    sys.exit(main())
