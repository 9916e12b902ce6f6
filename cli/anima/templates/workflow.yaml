name: Content
on:
  pull_request:
  push:
    branches: [main]
permissions:
  contents: read
jobs:
  lint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Install Anima
        env:
          # What pip should install, such as git+https://HOST/OWNER/anima. A repository variable outranks it.
          ANIMA_SOURCE: $${{ vars.ANIMA_SOURCE || '${source}' }}
        run: pip install "$${ANIMA_SOURCE:?Set the repository variable ANIMA_SOURCE to the address of Anima}"
      - name: Lint, and annotate the pull request
        run: anima lint content --strict --format github
