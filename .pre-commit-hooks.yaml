- id: whatlogs
  name: whatlogs check
  description: Check the outputs stated in JavaScript puzzles and study notes.
  entry: whatlogs check
  language: python
  files: (?i)\.(md|mdx|markdown|adoc|asciidoc|asc|txt|[cm]?js|ts|html?)$
  exclude: (^|/)node_modules/|\.min\.js$|\.d\.ts$
  require_serial: true # whatlogs uses all cores itself

- id: whatlogs-fix
  name: whatlogs check --fix
  description: Correct wrong outputs in study notes, and add missing ones to files marked as puzzles.
  entry: whatlogs check --fix
  language: python
  files: (?i)\.(md|mdx|markdown|adoc|asciidoc|asc|txt|[cm]?js|ts|html?)$
  exclude: (^|/)node_modules/|\.min\.js$|\.d\.ts$
  require_serial: true
