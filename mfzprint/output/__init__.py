"""An output folder that changes as a whole, and the manifest that says what it holds."""

from mfzprint.output.folder import OutputError

__all__ = ["OutputError"]  # `mfzprint.build` raises it, and programs import it from here
