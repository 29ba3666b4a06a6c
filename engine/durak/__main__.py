"""`python -m durak` is the `durak` command."""

import sys

from durak.cli import main

sys.exit(main())
