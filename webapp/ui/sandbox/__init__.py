"""A free board with its tray and menus, as the sandbox, the editor and a lesson's demo show it."""
