site_name: Anima
site_description: Ultima Online characters written in YAML, checked and simulated offline.
theme:
  name: readthedocs
  highlightjs: false
exclude_docs: "*.py\n__pycache__/"
markdown_extensions: [tables, pymdownx.superfences, {toc: {permalink: true}}]
not_in_nav: /checks/*
validation: {anchors: warn, omitted_files: warn}
nav:
  - Start here: index.md
  - Write characters:
      - studio.md
      - runs.md
      - inventing.md
      - tutorial.md
      - cookbook.md
      - content.md
      - deciding.md
      - conditions.md
      - steps.md
      - interactions.md
      - gestures.md
      - catalogue.md
      - maps.md
      - fighting.md
      - town.md
      - talking.md
      - deals.md
      - scenes.md
      - companions.md
      - languages.md
      - models.md
      - linting.md
      - simulator.md
      - testing.md
      - improving.md
      - sharing.md
  - Run them on a shard: [operating.md, live.md, servers.md, populations.md]
  - Work on Anima: [contributing.md, formats.md]
  - Look things up: [commands.md, keys.md, bundled.md, figures.md, limits.md]
