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
  - index.md
  - studio.md
  - tutorial.md
  - cookbook.md
  - Writing characters: [content.md, interactions.md, catalogue.md, deciding.md, conditions.md, steps.md, maps.md, fighting.md, town.md, models.md, linting.md, testing.md, improving.md, sharing.md]
  - Running them: [simulator.md, live.md, servers.md, populations.md]
  - Reference: [commands.md, keys.md, bundled.md, formats.md, figures.md, limits.md, contributing.md]
