"""The live preview: a local page that shows the kit's own drawings and follows every save.

watching → session → gallery → draft → tiles → raster, all on the one thread of `worker`;
`app` puts that behind URLs, `server` runs it, and `static/` is the page.
"""
