appId: app.croupier.desktop
productName: Croupier
directories:
  output: dist
  buildResources: build
npmRebuild: false
electronLanguages: [en-US, en]
files:
  - out/{main,preload,renderer}/**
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
linux:
  target: AppImage
  category: Game
win:
  target: nsis
mac:
  target: dmg
  category: public.app-category.board-games
  hardenedRuntime: true
  entitlements: build/entitlements.mac.plist
  entitlementsInherit: build/entitlements.mac.plist
  extendInfo:
    NSCameraUsageDescription: Croupier watches the table to read dice, cards and chips.
    NSLocalNetworkUsageDescription: In a tournament, Croupier links the tables to their director.
    NSBonjourServices: [_croupier._tcp]
