name: Content
on:
  pull_request:
  push:
    branches: [main]
permissions:
  contents: read
defaults:
  run:
    shell: bash  # so that a failure inside a pipe fails the step
jobs:
  lint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          fetch-depth: 2  # a pull request's merge commit, and the base under it
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Install Anima
        env:
          # What pip should install, such as git+https://HOST/OWNER/anima.
          # It must be written here: GitHub keeps repository variables from a fork's pull request.
          ANIMA_SOURCE: '${source}'
        run: pip install "$${ANIMA_SOURCE:?Write the git address of Anima after ANIMA_SOURCE in .github/workflows/content.yml}"
      - name: Lint, and annotate the pull request
        run: |
          anima lint content --strict --format github || status=$$?
          { echo '## Lint'; anima lint content 2>&1 | sed 's/^/    /' || true; } >> "$$GITHUB_STEP_SUMMARY"
          exit "$${status:-0}"
      - name: Run the scenarios
        if: $${{ !cancelled() }}
        run: |
          echo '## Scenarios' >> "$$GITHUB_STEP_SUMMARY"
          anima test content 2>&1 | sed 's/^/    /' | tee --append "$$GITHUB_STEP_SUMMARY"
      - name: Compare with the base branch
        if: $${{ !cancelled() && github.event_name == 'pull_request' }}
        run: |
          echo '## What this changes' >> "$$GITHUB_STEP_SUMMARY"
          anima diff HEAD^1 content --format markdown | tee --append "$$GITHUB_STEP_SUMMARY"
