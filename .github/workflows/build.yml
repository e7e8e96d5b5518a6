name: Build
on: [push, pull_request]
permissions:
  contents: read
jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {
              os: ubuntu-latest,
              tools: sudo apt-get update && sudo apt-get install -y ffmpeg xvfb,
              display: xvfb-run -a
            }
          - { os: macos-latest, tools: brew install ffmpeg, display: '' }
          - { os: windows-latest, tools: choco install -y ffmpeg, display: '' }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    env:
      CSC_IDENTITY_AUTO_DISCOVERY: 'false'
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 24, cache: npm }
      - run: ${{ matrix.tools }}
      - run: npm ci --ignore-scripts
      - run: npm run build
      - name: Test on the current Electron
        run: ${{ matrix.display }} npx playwright test --project=electron
      - run: npm run package
      - uses: actions/upload-artifact@v4
        with:
          name: croupier-${{ matrix.os }}
          path: |
            dist/*.AppImage
            dist/*.dmg
            dist/*.exe
