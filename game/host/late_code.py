"""On the bundled runtime, modules that are imported only inside functions arrive just after the first frame."""

import sys


def arrived() -> bool:
    """Importing one of them earlier still works, but the page stands still until it has been fetched."""
    boot = sys.modules.get("boot")  # web/runtime/boot.py
    return boot is None or bool(boot.late_code_arrived())
