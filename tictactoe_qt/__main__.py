"""The entry point. Qt is imported only if the command line asks for it."""

import sys

from tictactoe_qt.cli import flags
from tictactoe_qt.ui.system import console, launch_errors


def main() -> int:
    with console.output_made_visible(flags.COMMAND):
        options = flags.parse()
        if options.bot or options.match:
            from tictactoe_qt.cli import engines

            if not options.match:
                return engines.be_a_bot(options)
            console.join_parent()
            return engines.run_match(options)
        try:
            if options.exports:
                from tictactoe_qt.cli import exports

                return exports.run(options)
            from tictactoe_qt.ui import app
        except ImportError as error:
            sys.exit(launch_errors.of_load_error(str(error)))
    return app.run(options)


if __name__ == "__main__":
    sys.exit(main())
