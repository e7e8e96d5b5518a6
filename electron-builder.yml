appId: app.croupier.desktop
productName: Croupier
directories:
  output: dist
  buildResources: build
npmRebuild: false
afterPack: scripts/visual-cpp.mjs
electronLanguages: [en-US, en]
files:
  - out/{main,preload,renderer}/**
  - out/NOTICES.txt
  - models/*.onnx
  - from: out/node_modules
    to: node_modules
  - '!**/*.{map,d.ts}'
  - '!node_modules/@libsql/*-musl/**'
# The system's loader cannot open a shared library inside the archive.
asarUnpack:
  - '**/onnxruntime-node/bin/**'
  - node_modules/@libsql/**
  - models/*.onnx
  # libheif is under the LGPL, so it is left where a user can replace it.
  - node_modules/libheif-js/**
extraResources:
  - LICENSE
  - { from: out/NOTICES.txt, to: NOTICES.txt }
  - { from: models/README.md, to: MODEL-CARD.md }
# The app is not a Node for other programs to run with its camera permission.
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  onlyLoadAppFromAsar: true
  resetAdHocDarwinSignature: true
linux:
  target: AppImage
  category: Game
win:
  target:
    # libsql has no build for Arm, where Windows 11 runs this one.
    - { target: nsis, arch: x64 }
mac:
  target: dmg
  category: public.app-category.board-games
  # Signed with no certificate, or macOS calls a downloaded copy damaged.
  identity: '-'
  minimumSystemVersion: '14.0'
  hardenedRuntime: true
  entitlements: build/entitlements.mac.plist
  entitlementsInherit: build/entitlements.mac.plist
  extendInfo:
    NSCameraUsageDescription: Croupier watches the table to read dice, cards and chips.
    NSCameraUseContinuityCameraDeviceType: true
    NSLocalNetworkUsageDescription: When you ask, Croupier links your phones, or a tournament's tables to their director.
    NSBonjourServices: [_croupier._tcp]
