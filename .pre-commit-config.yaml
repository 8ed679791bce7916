repos:
  - repo: local
    hooks:
      - id: ruff
        name: ruff
        entry: .ci/lint ruff
        language: system
        pass_filenames: false
      - id: mypy
        name: strict mypy
        entry: .ci/lint mypy
        language: system
        pass_filenames: false
      - id: imports
        name: import-linter
        entry: .ci/lint imports
        language: system
        pass_filenames: false
      - id: web
        name: the web app's linter and tsc
        entry: .ci/lint web
        language: system
        files: ^clients/web/
        pass_filenames: false
