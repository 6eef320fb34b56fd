"""What each request does. Buttons, menus, forms and slash commands all end up here."""
