"""An SVG file → a PDF of one page.

Typst's converter draws, but it knows little CSS, reads files, and leaves out in silence what it
cannot draw. So it never sees a user's file, only a plain copy of what is really drawn:

    bytes → elements → styles → the plain copy → PDF
          document    cascade   scene, plain     converter
"""
