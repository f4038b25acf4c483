"""What the user can ask for: menus, files and keys."""
