import { Menu, type MenuItemConstructorOptions } from 'electron'
import type { MenuCommand } from '../../protocol/api'

export function installMenu(run: (command: MenuCommand) => void): void {
  const item = (label: string, command: MenuCommand, accelerator?: string): MenuItemConstructorOptions => ({
    label,
    accelerator,
    click: () => run(command)
  })
  const mac = process.platform === 'darwin'
  const template: MenuItemConstructorOptions[] = [
    ...(mac ? [{ role: 'appMenu' as const }] : []),
    {
      label: '&Game',
      submenu: [
        item('New game', 'home', 'CmdOrCtrl+N'),
        item('Undo step', 'undo'),
        item('Redo step', 'redo'),
        { type: 'separator' },
        item('History', 'history', 'CmdOrCtrl+L'),
        item('Tournament', 'tournament', 'CmdOrCtrl+T'),
        item('Camera set-up', 'camera', 'CmdOrCtrl+K'),
        item('Settings', 'settings', 'CmdOrCtrl+,'),
        { type: 'separator' },
        { role: mac ? 'close' : 'quit' }
      ]
    },
    { role: 'editMenu' },
    {
      label: '&View',
      submenu: [
        item('Scoreboard', 'scoreboard', 'CmdOrCtrl+B'),
        { role: 'togglefullscreen' },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        { role: 'resetZoom' }
      ]
    },
    { role: 'help', submenu: [item('Rules', 'rules', 'F1')] }
  ]
  Menu.setApplicationMenu(Menu.buildFromTemplate(template))
}
