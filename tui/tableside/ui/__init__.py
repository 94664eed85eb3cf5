"""The Textual app."""

import os

# A new layout takes two passes, and at Textual's usual 60 the second would wait 17 ms for its frame.
os.environ.setdefault("TEXTUAL_FPS", "500")
