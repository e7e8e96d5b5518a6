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
          - os: ubuntu-latest
            tools: sudo apt-get update && sudo apt-get install -y ffmpeg xvfb mosquitto strace
            chromium: /usr/bin/google-chrome
          - os: macos-latest
            tools: brew install ffmpeg
            chromium: /Applications/Google Chrome.app/Contents/MacOS/Google Chrome
          - os: windows-latest
            tools: choco install -y ffmpeg
            chromium: C:\Program Files\Google\Chrome\Application\chrome.exe
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    env:
      CSC_IDENTITY_AUTO_DISCOVERY: 'false'
      CHROMIUM: ${{ matrix.chromium }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 24, cache: npm }
      - run: ${{ matrix.tools }}
      - run: npm test
      - run: npm run package
      - uses: actions/upload-artifact@v4
        with:
          name: croupier-${{ matrix.os }}
          path: |
            dist/*.AppImage
            dist/*.dmg
            dist/*.exe
