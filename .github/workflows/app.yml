# UNTRIED: this workflow has never been run, and no app has been built on a real Windows or on a Mac.
name: App (untried)

on: workflow_dispatch

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: Linux, runner: ubuntu-22.04, program: Fate of Cthulhu/Fate of Cthulhu }
          - { system: Windows, runner: windows-latest, program: Fate of Cthulhu/Fate of Cthulhu.exe }
          - { system: macOS, runner: macos-latest, program: Fate of Cthulhu.app/Contents/MacOS/Fate of Cthulhu }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      PROGRAM: ${{ matrix.program }}
      SYSTEM: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Build
        run: python run.py app
      - name: Try it
        run: python run.py uv run --frozen python tools/try_app.py "dist/$PROGRAM"
      - name: Pack it, since an artifact keeps no links or permissions
        run: tar -czf "fate-of-cthulhu-$SYSTEM.tar.gz" -C dist "${PROGRAM%%/*}"
      - uses: actions/upload-artifact@v4
        with:
          name: fate-of-cthulhu-${{ matrix.system }}
          path: fate-of-cthulhu-*.tar.gz
