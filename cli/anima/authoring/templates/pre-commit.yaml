# Turn this on with: pip install pre-commit, then pre-commit install
repos:
  - repo: local
    hooks:
      - id: anima-lint
        name: anima lint
        entry: anima lint content --strict
        language: system
        files: ^content/
        pass_filenames: false
