"""The workshop: one page over one engine, with two hosts.

The page's calls → `routes/` → answers, on the one thread of the preview's worker. `server` is the
host behind `mfzprint preview`. `static/` is the page, as it is built from web/.
"""
